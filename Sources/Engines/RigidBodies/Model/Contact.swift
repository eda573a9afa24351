/// Two bodies that touch.
public struct Contact: Hashable, Sendable {
    /// One of the two. Which comes first depends on their shapes.
    public let first: BodyID
    /// The other.
    public let second: BodyID
    /// In the world.
    public let point: Vector
    /// A unit vector from the first body towards the second.
    public let normal: Vector
}
