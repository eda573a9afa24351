import UIKitGraphics

/// An image that stands in a line of text.
open class NSTextAttachment: NSObject {
    private let tag: AttributeTag = AttributeTag()

    public override init() {}

    public convenience init(image: UIImage) {
        self.init()
        self.image = image
    }

    open var image: UIImage?
    /// From the baseline, with y pointing up. While it is empty, the image has its own size.
    open var bounds: CGRect = .zero

    var shownBounds: CGRect {
        bounds.isEmpty || !bounds.isFinite ? CGRect(origin: .zero, size: image?.size ?? .zero) : bounds.standardized
    }
}
