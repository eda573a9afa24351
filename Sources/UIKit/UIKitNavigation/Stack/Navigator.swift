import OverscrollDiagnostics

/// Keeps a navigation controller's stack, and brings the screen into line with it, one transition at a time.
@MainActor final class Navigator {
    /// Every change of the stack costs its length. Ours.
    private static let tallest: Int = 1000
    private static let changes: Reentry = Reentry(through: "callbacks that push or pop")

    /// Holds the screens, under the bar.
    let stage: UIView = UIView()
    private(set) var stack: [UIViewController] = []
    private(set) var transition: Transition?

    private weak var navigation: UINavigationController?
    /// The stack that the screen and the bar stand for.
    private var shown: [UIViewController] = []
    /// Whether the last change that is still to be shown was asked to be animated.
    private var isAnimated: Bool = false

    /// Views are being loaded and children told, and their code may change the stack again.
    private var isPreparing: Bool = false

    init(of navigation: UINavigationController) { self.navigation = navigation }

    var canGoBack: Bool { stack.count > 1 && transition == nil }

    func setStack(_ controllers: [UIViewController], animated: Bool, call: String) {
        guard let navigation, Self.changes.enter("\(type(of: navigation)).\(call)") else { return }
        defer { Self.changes.leave() }
        if let (problem, cure) = fault(in: controllers, for: navigation) {
            return Diagnostic.report("\(type(of: navigation)).\(call)", "\(problem), so nothing changed", cure: cure)
        }
        (stack, isAnimated) = (controllers, animated)
        for controller in controllers where controller.parent !== navigation && stack.contains(controller) {
            controller.isMovingToParent = true
            navigation.addChild(controller)
        }
        catchUp()
    }

    /// A change that is made during a transition is shown when that has ended.
    func catchUp() {
        guard !isPreparing else { return }
        Self.changes.enterRegardless()
        defer { Self.changes.leave() }
        guard transition == nil, let navigation, stack != shown else { return settleFamily() }
        guard navigation.isViewLoaded else {
            navigation.navigationBar.setItems(stack.map(\.navigationItem), animated: false)
            return settleFamily()
        }
        let (before, after, animated) = (shown, stack, isAnimated)
        isPreparing = true
        let isGoingBack = after.last.map(before.contains) ?? true
        let staying = Set(after)
        for controller in before where !staying.contains(controller) {
            controller.isMovingFromParent = true
            controller.willMove(toParent: nil)
        }
        shown = after
        let bar = navigation.navigationBar.beginShowing(after.map(\.navigationItem), isGoingBack: isGoingBack)
        guard before.last !== after.last, stage.window != nil else {
            bar.changes()
            bar.end(true)
            if before.last !== after.last { show(after.last, inPlaceOf: before.last) }
            isPreparing = false
            return catchUp()
        }

        let transition = makeTransition(
            from: before.last, to: after.last, isGoingBack: isGoingBack, animated: animated, in: navigation)
        (self.transition, isPreparing) = (transition, false)
        transition.animate(alongsideTransition: { _ in bar.changes() }, completion: nil)
        navigation.navigationBar.isUserInteractionEnabled = false
        transition.run {
            if let top = after.last {
                navigation.delegate?.navigationController(navigation, willShow: top, animated: transition.isAnimated)
            }
        } tidy: { [self] didComplete in
            bar.end(didComplete)
            if !didComplete {
                shown = before
                if stack == after { stack = before }
            }
            show(shown.last, inPlaceOf: didComplete ? before.last : after.last)
        } onEnd: { [self] didComplete in
            self.transition = nil
            navigation.navigationBar.isUserInteractionEnabled = true
            settleFamily()
            if didComplete, let top = after.last {
                navigation.delegate?.navigationController(navigation, didShow: top, animated: transition.isAnimated)
            }
            catchUp()
        }
    }

    /// Off the screen, no finger or animation will end it.
    func abandonTransition() {
        guard let transition, transition.isInteractive else { return }
        transition.cancelInteractiveTransition()
    }

    func layOutTop() {
        if let top = shown.last, transition == nil, top.view.superview === stage {
            top.view.setUntransformedFrame(frame(of: top))
        }
    }

    private func fault(in controllers: [UIViewController], for navigation: UINavigationController) -> (
        problem: String, cure: String
    )? {
        guard controllers.count <= Self.tallest else {
            return ("the stack would hold \(controllers.count) controllers", "Keep at most \(Self.tallest) in it")
        }
        var taken = Set(navigation.lineage)
        return controllers.first { $0 is UINavigationController || !taken.insert($0).inserted }.map {
            (
                "a \(type(of: $0)) would be in the stack twice, or is a navigation controller or holds this one",
                "Push a new, plain controller"
            )
        }
    }

    private func makeTransition(
        from: UIViewController?, to: UIViewController?, isGoingBack: Bool, animated: Bool,
        in navigation: UINavigationController
    ) -> Transition {
        if let to { prepareView(of: to) }
        var (animator, interaction):
            ((any UIViewControllerAnimatedTransitioning)?, (any UIViewControllerInteractiveTransitioning)?)
        if animated, let from, let to {
            let delegate = navigation.delegate
            let custom = delegate?.navigationController(
                navigation, animationControllerFor: isGoingBack ? .pop : .push, from: from, to: to)
            animator = custom ?? StockAnimator.slide(isPushing: !isGoingBack)
            interaction =
                navigation.edgeSwipe.interaction
                ?? custom.flatMap { delegate?.navigationController(navigation, interactionControllerFor: $0) }
        }
        return Transition(
            from: from.map { Transition.Side($0, view: $0.view, from: $0.view.frame) },
            to: to.map { Transition.Side($0, view: $0.view, to: frame(of: $0)) }, in: stage, animator: animator,
            interaction: interaction)
    }

    private func frame(of controller: UIViewController) -> CGRect {
        guard let navigation, !navigation.isNavigationBarHidden,
            !navigation.navigationBar.isTranslucent && !controller.extendedLayoutIncludesOpaqueBars
                || !controller.edgesForExtendedLayout.contains(.top)
        else { return stage.bounds }
        let top = min(stage.safeAreaInsets.top, stage.bounds.height)
        return CGRect(x: 0, y: top, width: stage.bounds.width, height: stage.bounds.height - top)
    }

    private func prepareView(of controller: UIViewController) {
        controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        controller.view.translatesAutoresizingMaskIntoConstraints = true
        controller.view.setUntransformedFrame(frame(of: controller))
    }

    private func show(_ controller: UIViewController?, inPlaceOf other: UIViewController?) {
        if other?.viewIfLoaded?.superview === stage { other?.view.removeFromSuperview() }
        guard let controller else { return }
        prepareView(of: controller)
        if controller.view.superview !== stage { stage.addSubview(controller.view) }
    }

    /// Ends the comings and goings of children, once the screen agrees with the stack.
    private func settleFamily() {
        guard transition == nil, let navigation, stack == shown || !navigation.isViewLoaded else { return }
        let settling = stack
        let members = Set(settling)
        for child in navigation.children {
            // A child that has changed the stack has had all settled anew, or will once that shows.
            guard stack == settling else { return }
            if !members.contains(child) {
                if !child.isMovingFromParent { child.willMove(toParent: nil) }
                child.removeFromParent()
            } else if child.isMovingToParent || child.isMovingFromParent {
                // A root is still moving in when it first appears.
                guard stage.window != nil || child !== stack.last else { continue }
                child.didMove(toParent: navigation)
            }
            (child.isMovingToParent, child.isMovingFromParent) = (false, false)
        }
    }
}
