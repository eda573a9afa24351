import OverscrollDiagnostics
import UIKitGraphics

/// A picture, with the scale and orientation in which it is shown.
open class UIImage: NSObject, @unchecked Sendable {
    /// Whether an image shows its own colours, or only its shape in the tint colour.
    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    private struct Values: Hashable {
        var pixels: ImagePixels?
        var scale: CGFloat = 1
        var renderingMode: RenderingMode = .automatic
        var tint: UIColor?
    }

    /// Ours: at these, every image has a size that layout can work with.
    private static let scales: ClosedRange<CGFloat> = 1e-6...1e6

    private let values: Values

    private init(_ values: Values) { self.values = values }

    /// Makes an empty image.
    public override init() { values = Values() }

    /// Makes an upright image with one pixel to a point.
    public init(cgImage: CGImage) { values = Values(pixels: ImagePixels(cgImage, orientation: .up)) }

    /// Makes an image with `scale` pixels to a point.
    public init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        values = Values(pixels: ImagePixels(cgImage, orientation: orientation), scale: Self.accepted(scale))
    }

    /// Decodes a PNG, JPEG or other common file, with one pixel to a point. Nil if it is damaged.
    public init?(data: Data) {
        guard let pixels = ImageDecoder.read(data) else { return nil }
        values = Values(pixels: pixels)
    }

    /// Decodes a PNG, JPEG or other common file, with `scale` pixels to a point. Nil if it is damaged.
    public init?(data: Data, scale: CGFloat) {
        guard let pixels = ImageDecoder.read(data) else { return nil }
        values = Values(pixels: pixels, scale: Self.accepted(scale))
    }

    /// Reads a file, or its `@2x` or `@3x` sibling if that suits the screen better. Nil if it is missing or damaged.
    public init?(contentsOfFile path: String) {
        guard let file = ImageFile(path: path, screenScale: UITraitCollection.ofScreen.displayScale),
            let pixels = file.contents.flatMap(ImageDecoder.read)
        else { return nil }
        values = Values(pixels: pixels, scale: file.scale)
    }

    /// Finds an image among the program's resources, in the variant that suits the screen. It is cached.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// Finds an image in a bundle, such as a package's `.module`, in the variant that suits the traits.
    public init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
        guard let found = NamedImages.image(name, in: bundle, traits: traitCollection) else { return nil }
        values = found.values
    }

    /// The same for the present traits. We have no configurations, so the last argument is nil.
    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Never?) {
        self.init(named: name, in: bundle, compatibleWith: nil)
    }

    var pixels: ImagePixels? { values.pixels }

    /// An upright image with this one's rendering mode and tint, and one pixel to a point.
    func replacingPixels(with image: CGImage) -> UIImage {
        UIImage(Values(pixels: ImagePixels(image, orientation: .up), renderingMode: renderingMode, tint: values.tint))
    }

    /// The pixels as they are stored, before orientation and tint.
    open var cgImage: CGImage? { values.pixels?.stored }
    /// Pixels to a point.
    open var scale: CGFloat { values.scale }
    /// How the stored pixels are turned for showing.
    open var imageOrientation: Orientation { values.pixels?.orientation ?? .up }
    /// Whether the image shows its own colours.
    open var renderingMode: RenderingMode { values.renderingMode }

    /// The size in points, as shown.
    open var size: CGSize {
        guard let size = values.pixels?.uprightSize else { return .zero }
        return CGSize(width: size.width / scale, height: size.height / scale)
    }

    /// The same picture with another rendering mode.
    open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        UIImage(Values(pixels: values.pixels, scale: scale, renderingMode: renderingMode, tint: values.tint))
    }

    /// The picture's shape in one colour.
    open func withTintColor(_ color: UIColor) -> UIImage { withTintColor(color, renderingMode: renderingMode) }

    /// The picture's shape in one colour, with another rendering mode.
    open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        UIImage(Values(pixels: values.pixels, scale: scale, renderingMode: renderingMode, tint: color))
    }

    /// Draws the image at its own size in the current context, with its top left at `point`.
    open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

    /// Draws the image at its own size in the current context, with a blend mode and opacity.
    open func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
        draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }

    /// Draws the image stretched over `rect` in the current context, fully opaque and blended normally.
    open func draw(in rect: CGRect) { draw(in: rect, blendMode: .normal, alpha: 1) }

    /// Draws the image stretched over `rect` in the current context. A template takes the fill colour.
    open func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
        GraphicsStack.context(for: "UIImage.draw")?.using(blendMode, alpha: alpha) { context in
            let takesFillColor = renderingMode == .alwaysTemplate && values.tint == nil
            guard let image = takesFillColor ? tinted(context.fillColor) : uprightImage else { return }
            context.scaleBy(x: 1, y: -1)
            context.draw(image, in: CGRect(x: rect.minX, y: -rect.maxY, width: rect.width, height: rect.height))
        }
    }

    /// The image as shown, as a PNG file. Nil for an empty image.
    public func pngData() -> Data? { uprightImage?.pngData() }

    /// The image as shown, over white, as a JPEG file of a quality from 0 to 1. Nil for an empty image.
    public func jpegData(compressionQuality: CGFloat) -> Data? {
        uprightImage.flatMap { ImageEncoder.encodeJPEG($0, quality: compressionQuality) }
    }

    /// The pixels as shown: turned upright, and in the colour from `withTintColor` under the current traits.
    package var uprightImage: CGImage? {
        if let tint = values.tint { tinted(tint.cgColor.rgba) } else { values.pixels?.upright }
    }

    /// The image's shape in one colour, upright. The last few are cached.
    package func tinted(_ color: RGBA) -> CGImage? { values.pixels?.tinted(color) }

    /// Images are equal when they show the same `cgImage` in the same way.
    open override func isEqual(_ object: Any?) -> Bool { (object as? UIImage)?.values == values }

    open override var hash: Int { values.hashValue }

    private static func accepted(_ scale: CGFloat) -> CGFloat {
        if scales.contains(scale) { return scale }
        if scale != 0 {
            Diagnostic.report("UIImage.init", "\(scale) is no scale, so 1 stands in", cure: "Use a number in \(scales)")
        }
        return 1
    }
}
