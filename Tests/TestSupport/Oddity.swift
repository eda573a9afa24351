import OverscrollDiagnostics

/// A number that a program should not pass, in each of the shapes in which it could.
public struct Oddity: Sendable {
    public static let all: [Oddity] = [
        (.nan, .min), (.infinity, .max), (-.infinity, .min + 1), (0, 0), (-7, -7), (1e30, .max - 1), (-1e30, 1 << 40),
    ].map(Oddity.init)

    public let real: CGFloat
    public let whole: Int

    public var point: CGPoint { CGPoint(x: real, y: real) }
    public var size: CGSize { CGSize(width: real, height: real) }
    public var rect: CGRect { CGRect(origin: point, size: size) }
    public var insets: UIEdgeInsets { UIEdgeInsets(top: real, left: real, bottom: real, right: real) }
    public var directional: NSDirectionalEdgeInsets {
        NSDirectionalEdgeInsets(top: real, leading: real, bottom: real, trailing: real)
    }

    /// Gives every oddity to every use, each in a new scene, which is then laid out, touched, run and painted.
    /// - Returns: The cases that left a view with geometry that is not finite.
    @MainActor public static func feed<Scene>(
        _ uses: [String: (Scene, Oddity) -> Void], make: (TestDevice) -> Scene
    ) -> [String] {
        var failures: [String] = []
        _ = Diagnostic.collect {
            for (name, use) in uses.sorted(by: { $0.key < $1.key }) {
                for oddity in all {
                    FileHandle.standardError.write(
                        Data("@ \(Date().timeIntervalSince1970) \(name) \(oddity.real)\n".utf8))  // TRACE
                    let device = TestDevice(size: CGSize(width: 200, height: 400), scale: 1, framesPerSecond: 4)
                    let scene = make(device)
                    use(scene, oddity)
                    device.advance(frames: 1)
                    device.tap(at: CGPoint(x: 90, y: 60))
                    device.drag(from: CGPoint(x: 150, y: 60), to: CGPoint(x: 20, y: 70), duration: 0.03)
                    device.resize(to: CGSize(width: 180, height: 300))
                    device.advance(frames: 3)
                    _ = device.snapshot()
                    if !device.window.isSoundTree { failures.append("\(name) \(oddity.real)") }
                    withExtendedLifetime(scene) {}
                }
            }
        }
        return failures
    }
}

extension UIView {
    /// Whether all geometry inside is finite, and each subview is there once and knows its superview and window.
    public var isSoundTree: Bool {
        bounds.isUsable && center.isUsable && Set(subviews).count == subviews.count
            && subviews.allSatisfy { $0.superview === self && $0.window === window && $0.isSoundTree }
    }
}
