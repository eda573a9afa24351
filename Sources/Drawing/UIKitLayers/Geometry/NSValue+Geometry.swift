// The boxes in which iOS code hands geometry to animations. Plain values serve as well.
extension NSValue {
    public convenience init(cgPoint point: CGPoint) { self.init(point: point) }
    public convenience init(cgSize size: CGSize) { self.init(size: size) }
    public convenience init(cgRect rect: CGRect) { self.init(rect: rect) }

    /// Foundation cannot box a matrix, so this gives a subclass that can.
    public convenience init(caTransform3D t: CATransform3D) {
        let box = TransformBox()
        box.transform = t
        self.init(standIn: box)
    }

    public var cgPointValue: CGPoint { pointValue }
    public var cgSizeValue: CGSize { sizeValue }
    public var cgRectValue: CGRect { rectValue }
    /// The identity, for a box that holds something else.
    public var caTransform3DValue: CATransform3D { (self as? TransformBox)?.transform ?? CATransform3DIdentity }

    /// The geometry in the box, if that is what it holds.
    package var unboxed: Any? {
        if let box = self as? TransformBox { return box.transform }
        let type = String(cString: objCType)
        if type.hasPrefix("{CGRect") { return rectValue }
        return type.hasPrefix("{CGPoint") ? pointValue : type.hasPrefix("{CGSize") ? sizeValue : nil
    }
}

private final class TransformBox: NSValue, @unchecked Sendable {
    var transform: CATransform3D = CATransform3DIdentity

    override func isEqual(_ value: Any?) -> Bool { (value as? TransformBox)?.transform == transform }
    override var hash: Int { transform.rows.hashValue }
    override var description: String { "\(transform)" }
}

/// Only an initialiser in a protocol extension may replace `self`.
private protocol Replaceable {}

extension NSValue: Replaceable {}

extension Replaceable {
    fileprivate init(standIn: NSValue) { self = standIn as! Self }
}
