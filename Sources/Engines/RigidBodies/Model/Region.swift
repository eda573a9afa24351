/// A part of the plane.
public indirect enum Region: Hashable, Sendable {
    case everywhere
    /// Around the origin, as is a rectangle.
    case circle(radius: Double)
    case rectangle(size: Vector)
    case inverse(Region)
    case union(Region, Region)
    case intersection(Region, Region)

    /// Whether a point lies in the region, or on the edge of its circle or rectangle.
    public func contains(_ point: Vector) -> Bool {
        switch self {
        case .everywhere: true
        case .circle(let radius): point.length <= radius
        case .rectangle(let size): abs(point.x) <= size.x / 2 && abs(point.y) <= size.y / 2
        case .inverse(let region): !region.contains(point)
        case .union(let first, let second): first.contains(point) || second.contains(point)
        case .intersection(let first, let second): first.contains(point) && second.contains(point)
        }
    }
}
