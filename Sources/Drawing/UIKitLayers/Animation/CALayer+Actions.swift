/// Collects the changes that are made to views inside an animation block.
@MainActor package protocol ChangeRecorder: AnyObject {
    /// Called just after the change.
    func record(_ property: AnimatableProperty, of layer: CALayer, changedFrom old: LayerState)
}

// What happens by itself when a property is set.
extension CALayer {
    private struct Change: Hashable {
        let layer: ObjectIdentifier
        let keyPath: String
    }

    /// An action that sets its own property again is not asked about that.
    private static var changesInAction: Set<Change> = []

    /// The innermost animation block that is running, unless animation is switched off there.
    package static var recorder: (any ChangeRecorder)?

    /// Whether a change now might be animated. It is asked for every change, so it is quick for views.
    var mayAnimateChanges: Bool {
        guard owner == nil else { return Self.recorder != nil }
        guard parent != nil, modelLayer == nil, !CATransaction.disableActions() else { return false }
        // A layer that has not been on the screen yet has nothing to animate from.
        let lineage = lineage
        return lineage.last?.onChange != nil
            && lineage.allSatisfy { $0.work.generationOfArrival < CATransaction.generation }
    }

    /// Animates a change that has just been made.
    /// - Parameter old: The model state before it.
    func animateChange(of property: AnimatableProperty, from old: LayerState) {
        guard property.keyPath != "hidden" else { return }
        guard owner == nil else { return Self.recorder?.record(property, of: self, changedFrom: old) ?? () }
        // As on iOS, the action runs while the layer still has its old value.
        let (new, change) = (state, Change(layer: ObjectIdentifier(self), keyPath: property.keyPath))
        guard Self.changesInAction.insert(change).inserted else { return }
        defer { Self.changesInAction.remove(change) }
        state = old
        action(forKey: property.keyPath)?.run(forKey: property.keyPath, object: self, arguments: nil)
        property.copy(new, &state)
        animations?.cached = nil
    }

    func findAction(forKey event: String) -> (any CAAction)? {
        if let action = delegate?.action(for: self, forKey: event) ?? actions?[event]
            ?? Self.defaultAction(forKey: event)
        {
            return action is NSNull ? nil : action
        }
        guard let property = AnimatableProperty.named(event), event != "path", event != "shadowPath",
            CATransaction.animationDuration() > 0
        else { return nil }
        let animation = CABasicAnimation(keyPath: event)
        animation.fromValue = property.box(property.read(presentedState))
        animation.duration = CATransaction.animationDuration()
        animation.timingFunction = CATransaction.animationTimingFunction() ?? CAMediaTimingFunction(name: .default)
        animation.fillMode = .backwards
        return animation
    }
}
