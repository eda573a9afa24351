import Foundation
import Lowering

/// The lowered copy of the user's package and its dependencies, in the cache. It is what SwiftPM builds.
struct Shadow {
    /// The copy of the user's package.
    let root: String
    let scratch: String
    /// The name of the program that was added to start the app, if one was.
    let launcher: String?

    init(for job: Job) throws {
        let cache = Self.cache(for: job)
        say("reading \(job.folder)")
        let graph = try Graph(for: job, cache: cache)
        var parts = try graph.projects.enumerated().map { try Part($1, isRoot: $0 == 0) }
        let program = try Self.clearObstacles(in: &parts, skipping: job.skipsUnsupported)
        let starter = try Launcher(for: job, in: parts[0])
        let texts = program.lower()
        say("lowered \(texts.count) Swift \(texts.count == 1 ? "file" : "files") into \(cache)")
        func home(of project: Project) -> String { "\(cache)/packages/\(project.name)" }
        for (index, part) in parts.enumerated() {
            let tree = try part.tree(lowered: texts, launcher: index == 0 ? starter : nil) {
                graph.project(for: $0).map(home)
            }
            try tree.write(to: home(of: part.project))
        }
        (root, scratch, launcher) = (home(of: parts[0].project), "\(cache)/build", starter?.name)
    }

    /// One for each package, or set of folders.
    private static func cache(for job: Job) -> String {
        let home =
            ProcessInfo.processInfo.environment["XDG_CACHE_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil }
            ?? NSHomeDirectory() + "/.cache"
        // FNV-1a, since Swift's own hashes change from run to run.
        let hash = ([job.folder] + job.sources).joined(separator: "\0").utf8.reduce(0xCBF2_9CE4_8422_2325) {
            ($0 ^ UInt64($1)) &* 0x100_0000_01B3
        }
        return "\(home)/overscroll/\(String(hash, radix: 16))"
    }
}
