// Keeps the layout prepared, and the host's content size and offset in step with it.
extension ListEngine {
    func invalidateCounts(andEverything everything: Bool) {
        let context = layout.makeContext()
        (context.isForEverything, context.isForCounts) = (everything, true)
        nesting("reloadData") { layout.invalidateLayout(with: context) }
        reader.invalidate()
    }

    func invalidate(_ context: UICollectionViewLayoutInvalidationContext) {
        reader.invalidate()
        let (shift, growth) = (context.contentOffsetAdjustment, context.contentSizeAdjustment)
        if shift.isAccepted(by: "contentOffsetAdjustment") {
            pendingShift = CGPoint(
                x: pendingShift.x + (reader.mirrorWidth == nil ? shift.x : -shift.x), y: pendingShift.y + shift.y)
        }
        guard let host, !isBusy, !reader.isPreparing else { return }
        // Shrinking waits for the pass, since it might move the offset before the shift does.
        host.contentSize = CGSize(
            width: host.contentSize.width + max(0, growth.width),
            height: host.contentSize.height + max(0, growth.height))
        host.setNeedsLayout()
    }

    /// The host calls this when its insets or traits may have changed. Only a change invalidates the layout.
    func noteRoom() {
        guard let host else { return }
        let old = room
        room = (
            host.adjustedContentInset, host.safeAreaInsets, host.effectiveUserInterfaceLayoutDirection,
            host.traitCollection.displayScale
        )
        if room != old && reader.isPrepared { layout.invalidateLayout() }
    }

    /// The host calls this just before its bounds change.
    func boundsWillChange(to newBounds: CGRect) {
        guard let host, newBounds != host.bounds, newBounds.isFinite else { return }
        if newBounds.size != host.bounds.size && UIView.inheritedAnimationDuration > 0 && boundsBeforeAnimation == nil {
            boundsBeforeAnimation = host.bounds
        }
        let seen = reader.mirrored(newBounds)
        nesting("bounds") {
            if layout.shouldInvalidateLayout(forBoundsChange: seen) {
                layout.invalidateLayout(with: layout.invalidationContext(forBoundsChange: seen))
            } else if reader.mirrorWidth != nil && newBounds.width != host.bounds.width {
                reader.invalidate()
            }
        }
    }

    /// Prepares the layout, and gives the host its content size and any shift of its offset.
    /// - Parameter drift: How far the content that is to stay still has moved, once the layout is prepared.
    func validate(drift: () -> CGPoint? = { nil }) {
        guard let host, !reader.isPrepared, !reader.isPreparing, !isCounting else { return }
        nesting("collectionViewLayout") {
            whileBusy {
                let (before, reader, reloadsBefore) = (counts, reader, reloads)
                reader.prepareIfNeeded(in: host)
                if reader === self.reader { adoptContent(shiftedBy: drift()) }
                // A layout does not hear of a reload that comes while it is being prepared.
                if reloads != reloadsBefore && counts != before { invalidateCounts(andEverything: true) }
            }
        }
    }

    /// Only while the engine is busy.
    func adoptContent(shiftedBy drift: CGPoint?) {
        guard let host else { return }
        let (oldOverflow, insets) = (overflowToLeft, host.adjustedContentInset)
        overflowToLeft = reader.rightStart.map { $0 - (host.bounds.width - insets.left - insets.right) } ?? 0
        // Mirrored content grows to the left, and starts at its right end.
        var shift = CGPoint(x: overflowToLeft - oldOverflow, y: drift?.y ?? 0)
        if let drift, layout.growsSideways { shift.x = drift.x }
        let (offset, pending) = (host.contentOffset, pendingShift)
        pendingShift = .zero
        host.contentSize = reader.contentSize
        if shift != .zero || pending != .zero {
            host.shiftContent(to: CGPoint(x: offset.x + shift.x + pending.x, y: offset.y + shift.y + pending.y))
        }
    }
}
