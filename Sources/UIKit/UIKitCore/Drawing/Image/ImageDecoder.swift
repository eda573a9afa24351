internal import CGdkPixbuf
import UIKitGraphics

/// Reads image files, through GdkPixbuf.
enum ImageDecoder {
    private typealias SizeHandler =
        @convention(c) (UnsafeMutablePointer<GdkPixbufLoader>, Int32, Int32, UnsafeRawPointer?) -> Void

    /// A picture with more pixels waits to be decoded, since that takes longer than a frame can spare. Ours.
    private static let mostEagerPixels: Int = 1 << 17
    /// In bytes: how much is read at a time, while looking for the end of the header.
    private static let sip: Int = 1024

    /// Nil if the file is damaged.
    static func read(_ data: Data) -> ImagePixels? {
        let format = ImageFormat(of: data)
        guard format.isWhole(data), let (size, orientation) = load(data, onlyHeader: format != .other, then: header)
        else { return nil }
        if format != .other && size.width * size.height > CGFloat(mostEagerPixels) {
            return ImagePixels(file: data, size: size, orientation: orientation)
        }
        return decode(data).map { ImagePixels($0, orientation: orientation) }
    }

    /// - Parameter size: In pixels, if not the file's own. A JPEG is then decoded several times as fast.
    static func decode(_ data: Data, at size: CGSize? = nil) -> CGImage? {
        load(data, at: size) { decoded in
            guard let rgba = gdk_pixbuf_add_alpha(decoded, 0, 0, 0, 0) else { return nil }
            defer { g_object_unref(UnsafeMutableRawPointer(rgba)) }
            return CGImage(
                rgba: gdk_pixbuf_read_pixels(rgba), width: Int(gdk_pixbuf_get_width(rgba)),
                height: Int(gdk_pixbuf_get_height(rgba)), stride: Int(gdk_pixbuf_get_rowstride(rgba)),
                isOpaque: gdk_pixbuf_get_has_alpha(decoded) == 0)
        }
    }

    private static func header(of pixbuf: OpaquePointer) -> (CGSize, UIImage.Orientation)? {
        let exif = gdk_pixbuf_get_option(pixbuf, "orientation").flatMap { Int(String(cString: $0)) }
        let size = CGSize(width: Int(gdk_pixbuf_get_width(pixbuf)), height: Int(gdk_pixbuf_get_height(pixbuf)))
        return (size, exif.map(UIImage.Orientation.init(exif:)) ?? .up)
    }

    private static func load<Result>(
        _ data: Data, onlyHeader: Bool = false, at size: CGSize? = nil, then use: (OpaquePointer) -> Result?
    ) -> Result? {
        guard !data.isEmpty, let loader = gdk_pixbuf_loader_new() else { return nil }
        defer { g_object_unref(loader) }
        // A few bytes can claim any size, so it is checked before the decoder allocates. A size of zero stops it.
        let checkSize: SizeHandler = { loader, width, height, mostPixels in
            let (width, height) = (Int(width), Int(height))
            if !CGImage.accept(width: width, height: height, call: "UIImage.init")
                || width * height > Int(bitPattern: mostPixels)
            {
                gdk_pixbuf_loader_set_size(loader, 0, 0)
            }
        }
        let mostPixels = UnsafeMutableRawPointer(bitPattern: ImageFormat(of: data).mostPixels(in: data))
        g_signal_connect_data(
            loader, "size-prepared", unsafeBitCast(checkSize, to: GCallback.self), mostPixels, nil, GConnectFlags(0))
        if let size { gdk_pixbuf_loader_set_size(loader, Int32(size.width), Int32(size.height)) }
        var (rest, error): (Data, UnsafeMutablePointer<GError>?) = (data, nil)
        defer { g_clear_error(&error) }
        while !rest.isEmpty && (!onlyHeader || gdk_pixbuf_loader_get_pixbuf(loader) == nil) {
            let part = rest.prefix(onlyHeader ? sip : rest.count)
            rest = rest.dropFirst(part.count)
            // A write that fails closes the loader itself.
            guard
                part.withUnsafeBytes({ gdk_pixbuf_loader_write(loader, $0.baseAddress, gsize($0.count), &error) }) != 0
            else { return nil }
        }
        guard gdk_pixbuf_loader_close(loader, &error) != 0 || onlyHeader else { return nil }
        return gdk_pixbuf_loader_get_pixbuf(loader).flatMap(use)
    }
}
