/// One change from a controller to another: the context that its animator sees, and the coordinator that the rest see.
@MainActor package final class Transition: UIViewControllerContextTransitioning, UIViewControllerTransitionCoordinator {
    /// One of the two ends.
    @MainActor package struct Side {
        package let controller: UIViewController
        /// Nil if it takes no part, and so gets no appearance calls either.
        package let view: UIView?
        fileprivate let frames: (initial: CGRect, final: CGRect)
        fileprivate let look: (frame: CGRect, transform: CATransform3D, alpha: CGFloat, isHidden: Bool)?

        package init(
            _ controller: UIViewController, view: UIView?, from initial: CGRect = .zero, to final: CGRect = .zero
        ) {
            (self.controller, self.view, frames) = (controller, view, (initial, final))
            look = view.map { ($0.untransformedFrame, $0.transform3D, $0.alpha, $0.isHidden) }
        }

        /// Undoes whatever an animator did to the view.
        fileprivate func restore() {
            guard let view, let look else { return }
            (view.transform3D, view.alpha, view.isHidden) = (look.transform, look.alpha, look.isHidden)
            view.setUntransformedFrame(look.frame)
        }
    }

    package typealias Block = (any UIViewControllerTransitionCoordinatorContext) -> Void

    private static let handlers: Reentry = Reentry(through: "blocks that were given to a transition coordinator")

    package let containerView: UIView
    package let isAnimated: Bool
    package var presentationStyle: UIModalPresentationStyle = .none
    package private(set) var isInteractive: Bool = false
    package private(set) var initiallyInteractive: Bool = false
    package private(set) var isCancelled: Bool = false
    package private(set) var transitionDuration: TimeInterval = 0
    package private(set) var percentComplete: CGFloat = 0
    private(set) var animator: (any UIViewControllerAnimatedTransitioning)?
    /// There is one only where there is an interaction controller.
    private(set) var scrubber: Scrubber?

    private let from: Side?
    private let to: Side?
    private var interaction: (any UIViewControllerInteractiveTransitioning)?
    private var alongside: [Block] = []
    private var completions: [Block] = []
    private var interactionHandlers: [Block] = []
    private var tidy: ((_ didComplete: Bool) -> Void)?
    private var onEnd: ((_ didComplete: Bool) -> Void)?
    /// Until the first appearance calls have been made, an outcome has to wait.
    private var isPreparing: Bool = true
    private var earlyOutcome: Bool?
    private var hasStarted: Bool = false
    private var isOver: Bool = false

    /// With no animator, it happens at once.
    package init(
        from: Side?, to: Side?, in container: UIView, animator: (any UIViewControllerAnimatedTransitioning)? = nil,
        interaction: (any UIViewControllerInteractiveTransitioning)? = nil
    ) {
        (self.from, self.to, containerView, self.animator, isAnimated) = (
            from, to, container, animator, animator != nil
        )
        self.interaction = animator == nil ? nil : interaction
        initiallyInteractive = self.interaction?.wantsInteractiveStart ?? false
        isInteractive = initiallyInteractive
        for side in sides { side.controller.transition = self }
        let duration = animator?.transitionDuration(using: self) ?? 0
        transitionDuration = duration.isAccepted(by: "transitionDuration") ? max(0, duration) : 0
        if self.interaction != nil { scrubber = Scrubber(lasting: transitionDuration) }
    }

    package var transitionWasCancelled: Bool { isCancelled }
    package var isInterruptible: Bool { scrubber != nil }
    package var targetTransform: CGAffineTransform { .identity }
    package var completionCurve: UIView.AnimationCurve { interaction?.completionCurve ?? .easeInOut }
    package var completionVelocity: CGFloat { (isCancelled ? -1 : 1) * (interaction?.completionSpeed ?? 1) }

    private var sides: [Side] { [from, to].compactMap(\.self) }

    package func viewController(forKey key: UITransitionContextViewControllerKey) -> UIViewController? {
        (key == .from ? from : key == .to ? to : nil)?.controller
    }

    package func view(forKey key: UITransitionContextViewKey) -> UIView? {
        (key == .from ? from : key == .to ? to : nil)?.view
    }
    package func initialFrame(for vc: UIViewController) -> CGRect {
        sides.first { $0.controller === vc }?.frames.initial ?? .zero
    }
    package func finalFrame(for vc: UIViewController) -> CGRect {
        sides.first { $0.controller === vc }?.frames.final ?? .zero
    }

    // MARK: From start to end

    /// - Parameters:
    ///   - willAnimate: Runs after the appearance calls that begin it.
    ///   - tidy: Puts the views where they belong, before the appearance calls that end it.
    ///   - onEnd: Runs last of all.
    package func run(
        willAnimate: () -> Void = {}, tidy: @escaping (_ didComplete: Bool) -> Void,
        onEnd: @escaping (_ didComplete: Bool) -> Void
    ) {
        (self.tidy, self.onEnd) = (tidy, onEnd)
        beginAppearance(forwards: true)
        willAnimate()
        isPreparing = false
        if let earlyOutcome { return completeTransition(earlyOutcome) }
        guard let animator else {
            startAlongside()
            return completeTransition(true)
        }
        if let interaction {
            interaction.startInteractiveTransition(self)
        } else {
            animator.animateTransition(using: self)
        }
        startAlongside()
        if let scrubber, !initiallyInteractive, !isInteractive, !isOver, !isCancelled {
            scrubber.run(toEnd: true, speed: 1, curve: UICubicTimingParameters(animationCurve: .linear))
        }
    }

    package func completeTransition(_ didComplete: Bool) {
        guard !isPreparing else {
            earlyOutcome = earlyOutcome ?? didComplete
            return
        }
        guard !isOver else { return }
        (isOver, isCancelled, isInteractive) = (true, !didComplete, false)
        let waiting = alongside
        for block in waiting { block(self) }
        scrubber?.end(atEnd: didComplete)
        if !didComplete { beginAppearance(forwards: false) }
        UIView.performWithoutAnimation {
            if !didComplete { for side in sides { side.restore() } }
            tidy?(didComplete)
            // What has left the screen must be fit to show again.
            if didComplete && from?.view?.superview == nil { from?.restore() }
        }
        for side in didComplete ? sides : sides.reversed() where side.view != nil {
            side.controller.appearance.endByHand()
        }
        // The container may have left the screen meanwhile.
        for side in sides where side.view?.window == nil { side.controller.appearance.catchUpWithView() }
        for side in sides where side.controller.transition === self { side.controller.transition = nil }
        let (animator, completions, onEnd) = (animator, completions, onEnd)
        (self.animator, interaction, tidy, self.onEnd, self.completions, alongside, interactionHandlers) = (
            nil, nil, nil, nil, [], [], []
        )
        animator?.animationEnded(didComplete)
        for completion in completions { completion(self) }
        onEnd?(didComplete)
    }

    private func beginAppearance(forwards: Bool) {
        let (going, coming) = forwards ? (from, to) : (to, from)
        if going?.view != nil { going?.controller.appearance.beginByHand(appearing: false, animated: isAnimated) }
        if coming?.view != nil { coming?.controller.appearance.beginByHand(appearing: true, animated: isAnimated) }
    }

    // MARK: Interaction

    package func updateInteractiveTransition(_ percentComplete: CGFloat) {
        guard !isOver, percentComplete.isAccepted(by: "updateInteractiveTransition") else { return }
        self.percentComplete = (0...1).nearest(to: percentComplete)
        if isInteractive { scrubber?.fraction = self.percentComplete }
    }

    package func finishInteractiveTransition() { endInteraction(cancelling: false) }
    package func cancelInteractiveTransition() { endInteraction(cancelling: true) }

    package func pauseInteractiveTransition() {
        guard let scrubber, !isOver, !isInteractive else { return }
        scrubber.pause()
        (isInteractive, percentComplete) = (true, scrubber.fraction)
        announceInteraction()
    }

    private func endInteraction(cancelling: Bool) {
        guard let scrubber, !isOver else { return }
        let wasInteractive = isInteractive
        (isInteractive, isCancelled) = (false, cancelling)
        let curve = (interaction as? UIPercentDrivenInteractiveTransition)?.timingCurve
        scrubber.run(
            toEnd: !cancelling, speed: abs(completionVelocity),
            curve: curve ?? UICubicTimingParameters(animationCurve: completionCurve))
        if wasInteractive { announceInteraction() }
    }

    private func announceInteraction() {
        Self.handlers.run("notifyWhenInteractionChanges") { for handler in interactionHandlers { handler(self) } }
    }

    // MARK: Alongside

    package func notifyWhenInteractionChanges(_ handler: @escaping Block) {
        if !isOver { interactionHandlers.append(handler) }
    }

    package func animateAlongsideTransition(in view: UIView?, animation: Block?, completion: Block?) -> Bool {
        animate(alongsideTransition: animation, completion: completion)
    }

    @discardableResult package func animate(alongsideTransition animation: Block?, completion: Block?) -> Bool {
        // The last appearance calls can still ask for a completion.
        guard !isOver || onEnd != nil, Self.handlers.enter("animate(alongsideTransition:)") else { return false }
        defer { Self.handlers.leave() }
        if let completion { completions.append(completion) }
        guard let animation else { return true }
        if isOver { animation(self) } else { alongside.append(animation) }
        if hasStarted { startAlongside() }
        return true
    }

    private func startAlongside() {
        let waiting = alongside
        (hasStarted, alongside) = (true, [])
        guard !waiting.isEmpty else { return }
        func changes() { for block in waiting { block(self) } }
        guard isAnimated else { return changes() }
        func animate() {
            let curve: UIView.AnimationOptions = initiallyInteractive ? .curveLinear : .curveEaseInOut
            UIView.animate(
                withDuration: transitionDuration, delay: 0, options: [curve, .allowUserInteraction], animations: changes
            )
        }
        if let scrubber { scrubber.capture(animate) } else { animate() }
    }
}
