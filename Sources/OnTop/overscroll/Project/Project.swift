import Foundation

/// A package of the user's, or of one that it depends on, as it is on the disk.
struct Project {
    struct Target {
        enum Kind {
            case library, program, test
        }

        let name: String
        let moduleName: String
        let kind: Kind
        /// The folders that hold its sources and resources.
        let folders: [String]
        let sources: [Source]
        let dependencies: [String]

        var swiftSources: [Source] { sources.filter(\.path.isSwift) }
        var objectiveCSources: [String] { sources.map(\.path).filter(\.isObjectiveC) }
        var hasSwift: Bool { !swiftSources.isEmpty }
    }

    /// A file's path, and its place in the shadow package.
    typealias Source = (path: String, place: String)
    /// A URL, or the absolute path of a folder.
    typealias Dependency = (location: String, isLocal: Bool)

    /// The name of its folder in the shadow, which SwiftPM takes for its identity.
    let name: String
    let folder: String
    let toolsVersion: [Int]
    let targets: [Target]
    let dependencies: [Dependency]
    /// For bare folders, which have none of their own.
    var madeUpManifest: String?

    /// The name that SwiftPM knows a package by, but for its case.
    static func name(at location: String) -> String { location.fileName.replacing(/\.git$/, with: "") }
}
