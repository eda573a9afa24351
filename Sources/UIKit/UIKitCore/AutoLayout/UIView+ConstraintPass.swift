import OverscrollDiagnostics

// Changes are only noted as they are made. Before a layout, one pass lets views update their constraints, tells the
// engine, and solves; each view's layout then places those of its subviews that have moved.
extension UIView {
    /// `updateConstraints` may ask for more of itself this many times before a solve. Ours.
    private static let mostConstraintPasses: Int = 32

    var layoutNode: LayoutNode {
        let node = existingLayoutNode ?? LayoutNode()
        existingLayoutNode = node
        return node
    }

    func request(_ new: LayoutChores) {
        chores.formUnion(new)
        var ancestor = parent
        while let view = ancestor, view.chores.insert(.below).inserted { ancestor = view.parent }
    }

    func noteChange(of constraint: NSLayoutConstraint) {
        layoutNode.changed.append(constraint)
        request(.sync)
        backingLayer.setNeedsLayoutUnlessLayingOut()
    }

    func noteRemoval(of constraint: NSLayoutConstraint) {
        rootView.existingLayoutNode?.ownEngine?.uninstall(constraint)
        request(.sync)
        backingLayer.setNeedsLayoutUnlessLayingOut()
    }

    /// The frame, an inset or the offset may have changed.
    func noteGeometryChange() {
        guard let node = existingLayoutNode, let engine = node.engine else { return }
        if !chores.contains(.sync) && engine.isBehind(self) {
            request(.sync)
            (parent ?? self).backingLayer.setNeedsLayoutUnlessLayingOut()
        }
        // A frame that was set by hand lasts until the superview's next layout.
        if !node.isBeingPlaced { setNeedsPlacing(soon: false) }
    }

    /// Constraints mean something else now, because a direction has changed.
    func reinterpretConstraints() {
        for constraint in existingLayoutNode?.references.values ?? [:].values {
            constraint.holder?.noteChange(of: constraint)
        }
        for constraint in existingLayoutNode?.held.values ?? [:].values { noteChange(of: constraint) }
    }

    /// Another view may now give the baseline of this one, and so of those around it.
    package func reinterpretBaselines() {
        for constraint in baselineTiesAround { constraint.holder?.noteChange(of: constraint) }
    }

    private var baselineTiesAround: [NSLayoutConstraint] {
        ancestry.compactMap(\.existingLayoutNode).flatMap(\.baselineTies.values).sorted { $0.serial > $1.serial }
    }

    func setNeedsPlacing(soon: Bool = true) {
        guard !translatesAutoresizingMaskIntoConstraints else { return }
        if !layoutNode.isUnplaced { (parent ?? self).layoutNode.unplaced.append(Weak(self)) }
        layoutNode.isUnplaced = true
        if soon { (parent ?? self).backingLayer.setNeedsLayoutUnlessLayingOut() }
    }

    // MARK: Coming and going

    func didJoinLayout() {
        existingLayoutNode?.ownEngine = nil
        // It may be waiting in its own list, or in that of a superview that was freed.
        existingLayoutNode?.isUnplaced = false
        request(.arrive)
    }

    /// Ends the constraints that tie the view and its subviews to the rest, and takes them out of the engine.
    func willLeaveLayout() {
        guard let parent else { return }
        let views = descendantsThenSelf().filter { $0.existingLayoutNode != nil }
        guard !views.isEmpty else { return }
        let (engine, inside) = (rootView.existingLayoutNode?.ownEngine, Set(views.map(ObjectIdentifier.init)))
        for constraint in views.flatMap(\.layoutNode.references.values).sorted(by: { $0.serial > $1.serial }) {
            if constraint.holder.map({ inside.contains(ObjectIdentifier($0)) }) == true {
                engine?.uninstall(constraint)
            } else {
                constraint.deactivate()
            }
        }
        // These name other views, but may have been reading a baseline from one that leaves.
        for constraint in parent.baselineTiesAround { engine?.uninstall(constraint) }
        parent.reinterpretBaselines()
        engine?.forget(views + views.flatMap(\.layoutNode.guides))
        for view in views { view.layoutNode.hasBeenPlaced = false }
        for view in views {
            (view.layoutNode.engine, view.layoutNode.isUnplaced, view.layoutNode.unplaced) = (nil, false, [])
        }
        parent.request(.sync)
        chores.insert(.arrive)
    }

    // MARK: The pass

    /// The hierarchy's engine, with every change solved. Nil if it has no constraints.
    @discardableResult func solvedEngine() -> LayoutEngine? {
        let root = rootView
        // A view whose superview was freed has been told nothing.
        if let node = root.existingLayoutNode, node.engine == nil && node.ownEngine == nil && !node.held.isEmpty {
            root.chores.insert(.arrive)
        }
        guard !root.chores.isEmpty, !root.isSolving else { return root.existingLayoutNode?.ownEngine }
        root.isSolving = true
        defer { root.isSolving = false }
        root.runConstraintUpdates()
        var (synced, measured, constraints) = ([UIView](), [UIView](), [NSLayoutConstraint]())
        var waiting = [(view: root, isNew: false)]
        while let (view, isInNew) = waiting.popLast() {
            let (chores, isNew) = (view.chores, isInNew || view.chores.contains(.arrive))
            view.chores = []
            if isNew || chores.contains(.below) {
                waiting += view.children.reversed().filter { isNew || !$0.chores.isEmpty }.map { ($0, isNew) }
            }
            guard let node = view.existingLayoutNode else { continue }
            if isNew || chores.contains(.sync) { synced.append(view) }
            if isNew || chores.contains(.measure) { measured.append(view) }
            constraints += isNew ? Array(node.held.values) : node.changed
            node.changed = []
        }
        guard !synced.isEmpty || !measured.isEmpty else { return root.existingLayoutNode?.ownEngine }
        let engine = root.layoutNode.ownEngine ?? LayoutEngine(root: root)
        root.layoutNode.ownEngine = engine
        engine.update(synced: synced, measured: measured, constraints: constraints)
        for view in synced where view.layoutNode.engine != nil {
            view.setNeedsPlacing(soon: !view.layoutNode.hasBeenPlaced)
        }
        return engine
    }

    /// Calls `updateConstraints` wherever it is wanted in this hierarchy, subviews first.
    func runConstraintUpdates() {
        for _ in 0..<Self.mostConstraintPasses {
            var (due, waiting) = ([UIView](), [self])
            while let view = waiting.popLast() {
                if view.chores.contains(.updateConstraints) { due.append(view) }
                if !view.chores.isDisjoint(with: [.below, .arrive]) {
                    waiting += view.children.filter { !$0.chores.isEmpty }
                }
            }
            if due.isEmpty { return }
            for view in due.reversed() {
                view.chores.remove(.updateConstraints)
                if let controller = view.controller {
                    controller.updateViewConstraints()
                } else {
                    view.updateConstraints()
                }
            }
        }
        Diagnostic.report(
            "updateConstraints", "a view still asked for it after \(Self.mostConstraintPasses) passes",
            cure: "Call super.updateConstraints() last")
    }

    /// Solves, and gives the subviews that have moved their frames.
    func placeSubviews() {
        guard let engine = solvedEngine(), let node = existingLayoutNode else { return }
        let waiting = node.unplaced.compactMap(\.object).filter { $0.parent === self || $0 === self && parent == nil }
        node.unplaced = []
        for view in waiting where view.layoutNode.isUnplaced {
            view.layoutNode.isUnplaced = false
            guard !view.translatesAutoresizingMaskIntoConstraints, view.layoutNode.engine === engine else { continue }
            let frame = view.frame(forAlignmentRect: view.onPixelGrid(engine.rect(of: view)))
            (view.layoutNode.isBeingPlaced, view.layoutNode.hasBeenPlaced) = (true, true)
            if view === self {
                setUntransformedFrame(CGRect(origin: untransformedFrame.origin, size: frame.size))
            } else {
                place(view, solvedAt: frame)
            }
            view.layoutNode.isBeingPlaced = false
        }
        guard scrollsContent else { return }
        let lengths = [NSLayoutConstraint.Axis.horizontal, .vertical].map {
            engine.contentLength(of: self, along: $0).map { roundedToPixel($0 + 1e-6) }
        }
        adoptSolvedContent(width: lengths[0], height: lengths[1])
    }

    /// The size that the constraints inside the view give it, worked out apart from the rest of its hierarchy.
    func sizeByConstraints(fitting target: CGSize, across: UILayoutPriority, down: UILayoutPriority) -> CGSize {
        guard target.isAccepted(by: "systemLayoutSizeFitting"),
            [across, down].allSatisfy({ $0.isAccepted(by: "systemLayoutSizeFitting") })
        else {
            return bounds.size
        }
        runConstraintUpdates()
        let views = descendantsThenSelf().reversed().filter { $0 === self || $0.existingLayoutNode != nil }
        let constraints = views.flatMap(\.layoutNode.held.values)
        let natural = intrinsicContentSize
        guard !constraints.isEmpty || natural.width >= 0 || natural.height >= 0 else { return sizeThatFits(target) }
        let wrapWidths = views.map(\.layoutNode.wrapWidth)
        defer { for (view, width) in zip(views, wrapWidths) { view.layoutNode.wrapWidth = width } }
        let engine = LayoutEngine(root: self, isMeasuring: true)
        engine.hold(self, to: target, priorities: (across, down))
        engine.update(synced: [], measured: views, constraints: constraints)
        return roundedUpToPixels(engine.rect(of: self).size)
    }

    func frame(of guide: UILayoutGuide) -> CGRect {
        guard let role = guide.role else { return solvedEngine().map { onPixelGrid($0.rect(of: guide)) } ?? .zero }
        if role.isStrip { return frame(ofStrip: role) }
        return role == .scrollContent
            ? CGRect(origin: .zero, size: scrolledContentSize) : bounds.inset(by: insets(for: role))
    }

    func intrinsicSize(wrappingAt width: CGFloat?) -> CGSize {
        layoutNode.wrapWidth = width
        let size = intrinsicContentSize
        return size.isAccepted(by: "\(Self.self).intrinsicContentSize") ? size : CGSize(width: -1, height: -1)
    }

    /// The width at which a view whose text wraps is to give its intrinsic height.
    package var solvedWrapWidth: CGFloat? { existingLayoutNode?.wrapWidth }

    /// The guide that comes with the view for a role.
    package func guide(for role: UILayoutGuide.Role) -> UILayoutGuide { guide(for: role, orMake: UILayoutGuide.init) }

    func guide<Guide: UILayoutGuide>(for role: UILayoutGuide.Role, orMake make: @MainActor () -> Guide) -> Guide {
        if let guide = layoutNode.guides.first(where: { $0.role == role }) as? Guide { return guide }
        let guide = make()
        (guide.role, guide.identifier, guide.owningView) = (role, "\(Self.self).\(role.rawValue)", self)
        layoutNode.guides.append(guide)
        return guide
    }

    func dropGuide(_ guide: UILayoutGuide) {
        guard guide.owningView === self, let index = layoutNode.guides.index(ofObject: guide) else { return }
        let ties = layoutNode.references.values.filter { $0.parts.contains { $0.item === guide } }
        for constraint in ties.sorted(by: { $0.serial > $1.serial }) { constraint.deactivate() }
        rootView.existingLayoutNode?.ownEngine?.forget([guide])
        layoutNode.guides.remove(at: index)
        guide.owningView = nil
    }

    private var rootView: UIView {
        var root = self
        while let parent = root.parent { root = parent }
        return root
    }

    /// Edges are rounded, and not the size, so that neighbours neither overlap nor part.
    private func onPixelGrid(_ rect: CGRect) -> CGRect {
        let scale = traitCollection.displayScale
        // The nudge keeps a rounding error from deciding which way half a pixel goes.
        func pixels(_ length: CGFloat) -> CGFloat { (length * scale + 0.500_01).rounded(.down) }
        let (left, top) = (pixels(rect.minX), pixels(rect.minY))
        return CGRect(
            x: left / scale, y: top / scale, width: (pixels(rect.maxX) - left) / scale,
            height: (pixels(rect.maxY) - top) / scale)
    }
}
