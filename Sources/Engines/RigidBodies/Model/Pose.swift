import Foundation

/// A point, a velocity or a force. Lengths are in points, times in seconds, masses in kilograms and angles in radians.
public typealias Vector = SIMD2<Double>

/// Where something is, and how it is turned. A positive angle turns the x axis towards the y axis.
public struct Pose: Hashable, Sendable {
    /// In points.
    public var position: Vector
    /// In radians.
    public var angle: Double

    /// By default, upright at the origin.
    public init(position: Vector = .zero, angle: Double = 0) {
        self.position = position
        self.angle = angle
    }

    /// Where a point that moves with the pose lies in the world.
    public func worldPoint(_ local: Vector) -> Vector { position + local.rotated(by: Vector(angle: angle)) }

    /// The inverse of `worldPoint`.
    public func localPoint(_ world: Vector) -> Vector { (world - position).unrotated(by: Vector(angle: angle)) }
}

/// How fast something moves and turns.
public struct Velocity: Hashable, Sendable {
    /// In pt/s.
    public var linear: Vector
    /// In rad/s.
    public var angular: Double

    /// By default, at rest.
    public init(linear: Vector = .zero, angular: Double = 0) {
        self.linear = linear
        self.angular = angular
    }
}
