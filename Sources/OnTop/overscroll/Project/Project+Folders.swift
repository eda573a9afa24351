import Foundation
import Lowering

extension Project {
    /// A package made of the folders that the options name.
    init(foldersOf job: Job) throws {
        func sources(in folders: [String], outside others: [String], placedIn home: String) -> [Source] {
            folders.enumerated().flatMap { index, folder in
                folder.descendants().map { ($0, "\(home)/\(index)\($0.trimmingPrefix(folder))") }
            }.filter { path, _ in
                (path.isSwift || path.isObjectiveC) && !path.fileName.isManifestName
                    && !others.contains { path.hasPrefix($0 + "/") }
            }
        }
        let (main, tests) = (
            sources(in: job.sources, outside: job.tests, placedIn: "Sources"),
            sources(in: job.tests, outside: [], placedIn: "Tests")
        )
        for (option, folders, found) in [("--sources", job.sources, main), ("--tests", job.tests, tests)]
        where !folders.isEmpty && !found.contains(where: \.path.isSwift) {
            throw Failure(
                "there are no Swift files in \(folders.joined(separator: " or ")), which \(option) names", status: 2)
        }
        let tested = Module(name: "", isProgram: false, files: try tests.map { try SourceFile(path: $0.path) })
            .testedModule
        let name = job.moduleName ?? tested ?? job.folder.fileName.asIdentifier
        let isProgram = main.contains { $0.path.fileName == "main.swift" }
        var targets = [
            Target(
                name: name, moduleName: name, kind: isProgram ? .program : .library, folders: job.sources,
                sources: main, dependencies: [])
        ]
        var declarations = [".\(isProgram ? "executableTarget" : "target")(name: \(name.literal), path: \"Sources\")"]
        if !tests.isEmpty {
            let suite = name + "Tests"
            targets.append(
                Target(
                    name: suite, moduleName: suite, kind: .test, folders: job.tests, sources: tests,
                    dependencies: [name]))
            declarations.append(".testTarget(name: \(suite.literal), dependencies: [\(name.literal)], path: \"Tests\")")
        }
        self.init(name: name, folder: job.folder, toolsVersion: [5, 10], targets: targets, dependencies: [])
        madeUpManifest = """
            // swift-tools-version: 5.10
            import PackageDescription
            let package = Package(name: \(name.literal), targets: [\(declarations.joined(separator: ", "))])

            """
    }
}
