/// The engine's interface is in points and seconds. The rules that were fitted to iOS count in milliseconds.
let millisecondsPerSecond: Double = 1000

/// Speeds, in points a second, at which scrolling changes its behaviour.
public enum ScrollSpeed {
    /// Motion slower than this has ended. Recorded.
    public static let rest: Double = 10
    /// A slower release does not coast. Published.
    public static let leastFling: Double = 250
    /// A faster release turns the page, however short the drag. Published.
    public static let pageTurn: Double = 300
    /// A release this fast counts towards a streak of flicks. Published.
    static let streakFlick: Double = 600
}

/// Motion that is heading for a fixed place snaps to it from this near, in points. Recorded.
let snapDistance: Double = 0.5

extension ClosedRange where Bound == Double {
    /// The value in the range that is nearest to `value`.
    package func nearest(to value: Double) -> Double { Swift.min(Swift.max(value, lowerBound), upperBound) }
}

extension Double {
    /// Brought within limits that no sum or product here can overflow from. NaN counts as zero.
    var tamed: Double { isNaN ? 0 : Swift.min(Swift.max(self, -1e100), 1e100) }

    /// The same for the share of speed that is kept each millisecond, with which motion must come to an end.
    var tamedRate: Double { (0.001...0.999_99).nearest(to: tamed) }
}
