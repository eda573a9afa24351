/// All that a body has besides its shapes and its motion. The defaults are UIKit's.
public struct BodyProperties: Hashable, Sendable {
    /// Spread evenly over the shapes.
    public var mass: Double = 1
    /// A contact has the geometric mean of its two bodies' frictions.
    public var friction: Double = 0.2
    /// A contact has the greater of its two bodies' elasticities.
    public var elasticity: Double = 0.2
    /// Each step divides the velocity by 1 + resistance × `World.timeStep`.
    public var resistance: Double = 0.1
    /// The same for the spin.
    public var angularResistance: Double = 0.1
    /// What electric and magnetic fields act on.
    public var charge: Double = 0
    /// How much of the world's gravity the body feels.
    public var gravityScale: Double = 1
    /// A lasting push through the centre, in kg·pt/s². A newton is 100.
    public var force: Vector = .zero
    /// A lasting twist, in kg·pt²/s².
    public var torque: Double = 0
    /// While false, the body keeps its angle.
    public var allowsRotation: Bool = true
    /// An anchored body moves only when its pose is set.
    public var isAnchored: Bool = false
    /// Which bodies it collides with.
    public var filter: CollisionFilter = CollisionFilter()

    /// The defaults.
    public init() {}
}
