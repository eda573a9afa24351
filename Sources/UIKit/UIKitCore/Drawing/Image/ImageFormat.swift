internal import CGdkPixbuf
import UIKitGraphics

/// What can be told of an image file without decoding it.
enum ImageFormat {
    case png, jpeg, other

    /// The most that DEFLATE can shrink anything.
    private static let bestCompression: Int = 1032
    /// JPEG spends at least a bit on a block of 8 × 8 pixels.
    private static let jpegPixelsInAByte: Int = 8 * 64
    /// What a file of another format may hold, however short it is. Ours.
    private static let freePixels: Int = 1 << 22

    init(of data: Data) {
        self = data.starts(with: [0x89] + "PNG".utf8) ? .png : data.starts(with: [0xFF, 0xD8]) ? .jpeg : .other
    }

    /// GdkPixbuf takes a PNG, JPEG or BMP that was cut short for a whole one, and leaves the missing rows undefined.
    func isWhole(_ data: Data) -> Bool {
        switch self {
        case .png: Self.isSoundPNG(data)
        case .jpeg: Self.isEndedJPEG(data)
        case .other: !data.starts(with: "BM".utf8) || Self.isFilledBMP(data)
        }
    }

    /// A header that claims more is damaged, since the file is too short to hold them.
    func mostPixels(in data: Data) -> Int {
        let bits = 8 * data.count * Self.bestCompression
        switch self {
        case .jpeg: return data.count * Self.jpegPixelsInAByte
        case .other: return max(bits, Self.freePixels)
        case .png:
            // The header's bit depth and colour type.
            let fields = data.dropFirst(24).prefix(2).map(Int.init)
            return bits / max(1, (fields.first ?? 1) * ([2: 3, 4: 2, 6: 4][fields.last ?? 0] ?? 1))
        }
    }

    /// Whether an end marker follows the first scan. One in an earlier segment is that of a thumbnail.
    private static func isEndedJPEG(_ data: Data) -> Bool {
        var rest = data.dropFirst(2)
        while case let head = Array(rest.prefix(4)), head.count == 4, head[0] == 0xFF, head[1] != 0xDA {
            rest = rest.dropFirst(head[1] == 0xFF ? 1 : 2 + 256 * Int(head[2]) + Int(head[3]))
        }
        return rest.range(of: Data([0xFF, 0xD9]), options: .backwards) != nil
    }

    /// Whether all the rows are there. Writers often get the stated length wrong, so only other layouts go by it.
    private static func isFilledBMP(_ data: Data) -> Bool {
        func field(at offset: Int, bytes: Int = 4) -> Double {
            let word = data.dropFirst(offset).prefix(bytes).reversed().reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
            return abs(Double(Int32(bitPattern: word)))
        }
        let (length, start, headerLength, compression) = (field(at: 2), field(at: 10), field(at: 14), field(at: 30))
        guard headerLength >= 40, compression == 0 || compression == 3 else { return length <= Double(data.count) }
        let (width, height, depth) = (field(at: 18), field(at: 22), field(at: 28, bytes: 2))
        return start + 4 * (width * depth / 32).rounded(.up) * height <= Double(data.count)
    }

    /// Whether each chunk up to the last has the checksum that it should. Those that only add detail may be wrong.
    private static func isSoundPNG(_ data: Data) -> Bool {
        data.withUnsafeBytes { bytes in
            func word(at offset: Int) -> Int {
                Int(bytes.loadUnaligned(fromByteOffset: offset, as: UInt32.self).bigEndian)
            }
            var start = 8
            while start + 12 <= bytes.count, case let end = start + 8 + word(at: start), end + 4 <= bytes.count {
                let chunk = UnsafeRawBufferPointer(rebasing: bytes[start + 4..<end])
                let isCritical = chunk[0] < UInt8(ascii: "a")
                if isCritical && crc32(0, chunk.baseAddress, UInt32(chunk.count)) != word(at: end) { return false }
                if chunk.starts(with: "IEND".utf8) { return true }
                start = end + 4
            }
            return false
        }
    }
}
