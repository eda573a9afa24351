extension ListEngine {
    /// Views keep their elements, and move to where the new layout has them.
    func change(to new: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)?) {
        let old = layout
        guard isShowingCounts, !isBusy, !batch.changes.movesItems, new !== old else {
            adopt(new)
            invalidateCounts(andEverything: true)
            host?.stage.clock.soon("the completion of a change of layout") { completion?(true) }
            return
        }
        var transition = ListTransition(of: self)
        let focus = transition.focus
        transition.carrySlots { $0.category == .decorationView ? nil : $0 }
        transition.run(animated: animated, completion: completion) {
            old.prepareForTransition(to: new)
            adopt(new)
            new.formerAttributes = old.formerAttributes
            old.formerAttributes = [:]
            invalidateCounts(andEverything: true)
            validate()
            new.prepareForTransition(from: old)
            guard let host, let focus, let center = reader.attributes(for: focus.key)?.center else { return }
            host.setContentOffset(
                host.offsetWithinLimits(CGPoint(x: center.x - focus.place.x, y: center.y - focus.place.y)),
                animated: false)
        } finish: {
            old.finalizeLayoutTransition()
            new.finalizeLayoutTransition()
        }
    }
}
