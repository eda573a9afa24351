import OverscrollDiagnostics

/// Does something awkward from inside one of a program's callbacks, each of which calls `reach`.
@MainActor public final class Mischief {
    private static var current: Mischief?

    private let site: String?
    private let isRepeated: Bool
    private var deed: (() -> Void)?
    private var reached: [String] = []

    private init(site: String?, isRepeated: Bool) { (self.site, self.isRepeated) = (site, isRepeated) }

    public static func reach(_ site: String = #function) {
        guard let current else { return }
        if !current.reached.contains(site) { current.reached.append(site) }
        guard site == current.site, let deed = current.deed else { return }
        if !current.isRepeated { current.deed = nil }
        deed()
    }

    /// Plays a scene with every deed in every callback that it reaches, done once and done at every call.
    /// - Parameter isSound: Asked when the mischief has stopped and the device has come to rest.
    /// - Returns: The callbacks, and the cases after which the scene did not rest or was not sound.
    public static func cross<Scene>(
        _ deeds: [String: (Scene) -> Void], make: (TestDevice) -> Scene, play: (Scene, TestDevice) -> Void,
        isSound: (Scene, TestDevice) -> Bool
    ) -> (sites: [String], failures: [String]) {
        func survives(_ mischief: Mischief, doing deed: @escaping (Scene) -> Void) -> Bool {
            let device = TestDevice(size: size(200, 400), scale: 1, framesPerSecond: 4)
            let scene = make(device)
            (mischief.deed, current) = ({ deed(scene) }, mischief)
            play(scene, device)
            current = nil
            return (try? device.settle()) != nil && isSound(scene, device)
        }
        let rehearsal = Mischief(site: nil, isRepeated: false)
        var failures = survives(rehearsal) { _ in } ? [] : ["nothing"]
        _ = Diagnostic.collect {
            for site in rehearsal.reached {
                for (name, deed) in deeds.sorted(by: { $0.key < $1.key }) {
                    for isRepeated in [false, true] {
                        let label = "\(name) \(isRepeated ? "always" : "once") in \(site)"
                        FileHandle.standardError.write(Data("@ \(Date().timeIntervalSince1970) \(label)\n".utf8))  // TRACE
                        if !survives(Mischief(site: site, isRepeated: isRepeated), doing: deed) {
                            failures.append(label)
                        }
                    }
                }
            }
        }
        return (rehearsal.reached, failures)
    }
}
