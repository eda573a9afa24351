import OverscrollDiagnostics

/// Runs animations together, within its own time.
open class CAAnimationGroup: CAAnimation {
    private var isBeingCopied: Bool = false

    open var animations: [CAAnimation]?

    override func adopt(_ other: CAAnimation) {
        super.adopt(other)
        guard let other = other as? CAAnimationGroup else { return }
        guard !other.isBeingCopied else {
            return Diagnostic.report(
                "CAAnimationGroup.animations", "the group holds itself, so that member does nothing",
                cure: "Take the group out of its own animations")
        }
        other.isBeingCopied = true
        animations = other.animations?.map { $0.duplicate() }
        other.isBeingCopied = false
    }

    override func willRun(on layer: CALayer) { for member in animations ?? [] { member.willRun(on: layer) } }

    override var changesTransform: Bool { animations?.contains(where: \.changesTransform) == true }

    override func effect(lasting duration: CFTimeInterval, from start: LayerState) -> AnimationEffect? {
        let members: [(AnimationTiming, AnimationEffect)] = (animations ?? []).compactMap { member in
            guard let timing = AnimationTiming(member, begin: member.beginTime, defaultDuration: duration) else {
                return nil
            }
            return member.effect(lasting: timing.duration, from: start).map { (timing, $0) }
        }
        let pace = pace(lasting: duration)
        return { state, time in
            for (timing, effect) in members { timing.time(at: pace(time) * duration).map { effect(&state, $0) } }
        }
    }
}
