/// Two bodies collide if either is in a group that the other collides with. Groups are any numbers that you like.
public struct CollisionFilter: Hashable, Sendable {
    /// The groups that the body is in.
    public var groups: [Int]
    /// The groups that it collides with.
    public var collidesWith: [Int]

    /// A body with this filter costs the search for contacts nothing.
    public static let nothing: CollisionFilter = CollisionFilter(groups: [], collidesWith: [])

    /// With the defaults, all bodies collide.
    public init(groups: [Int] = [0], collidesWith: [Int] = [0]) {
        self.groups = groups
        self.collidesWith = collidesWith
    }

    var isEmpty: Bool { groups.isEmpty && collidesWith.isEmpty }

    func meets(_ other: CollisionFilter) -> Bool {
        groups.contains { other.collidesWith.contains($0) } || other.groups.contains { collidesWith.contains($0) }
    }
}
