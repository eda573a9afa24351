import ScrollPhysics

/// Progress over a duration.
struct Pace {
    let duration: TimeInterval
    /// For a share of the duration.
    let progress: (Double) -> Double

    @MainActor init(_ provider: any UITimingCurveProvider, duration: TimeInterval) {
        guard let (spring, settling) = provider.springTimingParameters?.spring(for: duration) else {
            self.duration = duration
            progress = (provider.cubicTimingParameters?.function ?? CAMediaTimingFunction(name: .linear)).progress
            return
        }
        let isUsable =
            settling == 0 || (settling + spring.value(at: settling / 2)).isAccepted(by: "UISpringTimingParameters")
        self.duration = isUsable ? settling : 0
        progress = { $0 >= 1 || !isUsable || settling == 0 ? $0 : spring.value(at: $0 * settling) }
    }
}
