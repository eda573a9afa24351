import Foundation

/// The map that takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty).
public struct CGAffineTransform: Hashable, Sendable {
    /// How much x adds to x.
    public var a: CGFloat
    /// How much x adds to y.
    public var b: CGFloat
    /// How much y adds to x.
    public var c: CGFloat
    /// How much y adds to y.
    public var d: CGFloat
    /// The horizontal shift.
    public var tx: CGFloat
    /// The vertical shift.
    public var ty: CGFloat

    /// The transform that moves nothing.
    public static var identity: CGAffineTransform { CGAffineTransform(1, 0, 0, 1, 0, 0) }

    /// Makes a transform of all zeros, which is not the identity.
    public init() { self.init(0, 0, 0, 0, 0, 0) }

    /// Makes a transform from its entries.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        self.init(a, b, c, d, tx, ty)
    }

    /// Makes a transform from its entries.
    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.tx = tx
        self.ty = ty
    }

    /// Makes a shift.
    public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

    /// Makes a stretch about the origin.
    public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

    /// Makes a turn about the origin, in radians from the x axis towards the y axis.
    public init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }

    /// Whether the transform moves nothing.
    public var isIdentity: Bool { self == .identity }

    /// A shift, then this transform.
    public func translatedBy(x tx: CGFloat, y ty: CGFloat) -> CGAffineTransform {
        CGAffineTransform(translationX: tx, y: ty).concatenating(self)
    }

    /// A stretch, then this transform.
    public func scaledBy(x sx: CGFloat, y sy: CGFloat) -> CGAffineTransform {
        CGAffineTransform(scaleX: sx, y: sy).concatenating(self)
    }

    /// A turn, then this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// This transform, then `t2`.
    public func concatenating(_ t2: CGAffineTransform) -> CGAffineTransform {
        CGAffineTransform(
            a: a * t2.a + b * t2.c, b: a * t2.b + b * t2.d, c: c * t2.a + d * t2.c, d: c * t2.b + d * t2.d,
            tx: tx * t2.a + ty * t2.c + t2.tx, ty: tx * t2.b + ty * t2.d + t2.ty)
    }

    /// The transform that undoes this one, or this one if there is none.
    public func inverted() -> CGAffineTransform {
        let scale = determinant
        guard scale != 0 else { return self }
        return CGAffineTransform(
            a: d / scale, b: -b / scale, c: -c / scale, d: a / scale,
            tx: (c * ty - d * tx) / scale, ty: (b * tx - a * ty) / scale)
    }

    package var determinant: CGFloat { a * d - b * c }

    package var isTranslation: Bool { a == 1 && b == 0 && c == 0 && d == 1 }

    /// The factor by which the longer of the two axes grows.
    package var greatestStretch: CGFloat { max(hypot(a, b), hypot(c, d)) }

    /// Within a factor of two, the most that the transform lengthens anything.
    var stretch: CGFloat { max(abs(a), abs(b), abs(c), abs(d)) }
}

extension CGAffineTransform: Codable {
    /// Reads the array `[a, b, c, d, tx, ty]`.
    public init(from decoder: any Decoder) throws {
        var values = try decoder.unkeyedContainer()
        func next() throws -> CGFloat { try values.decode(CGFloat.self) }
        try self.init(next(), next(), next(), next(), next(), next())
    }

    /// Writes the array `[a, b, c, d, tx, ty]`.
    public func encode(to encoder: any Encoder) throws {
        var values = encoder.unkeyedContainer()
        try values.encode(contentsOf: [a, b, c, d, tx, ty])
    }
}
