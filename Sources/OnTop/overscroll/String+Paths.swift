import Foundation

extension String {
    var isFolder: Bool { FileManager.default.fileExists(atPath: self + "/.") }
    var fileName: String { URL(filePath: self).lastPathComponent }
    var fileExtension: String { URL(filePath: self).pathExtension }
    var isSwift: Bool { fileExtension == "swift" }
    var isObjectiveC: Bool { ["m", "mm"].contains(fileExtension) }
    var isManifestName: Bool { wholeMatch(of: /Package(@swift-.*)?\.swift/) != nil }

    /// With an underscore for whatever a Swift name cannot hold.
    var asIdentifier: String {
        (first?.isLetter == true ? "" : "_") + map { $0.isLetter || $0.isNumber ? $0 : "_" }
    }

    /// Absolute, and with no symbolic links.
    func resolved(in folder: String) -> String {
        URL(filePath: hasPrefix("/") ? self : "\(folder)/\(self)").resolvingSymlinksInPath().path
    }

    /// The names in this folder, less the hidden ones.
    func entries() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: self).filter { !$0.hasPrefix(".") }.sorted()
    }

    /// The paths of all that is under this folder, less what is hidden.
    func descendants() -> [String] {
        let walk = FileManager.default.enumerator(atPath: self)
        var paths: [String] = []
        while let path = walk?.nextObject() as? String {
            if !path.fileName.hasPrefix(".") {
                paths.append("\(self)/\(path)")
            } else if "\(self)/\(path)".isFolder {
                walk?.skipDescendants()
            }
        }
        return paths.sorted()
    }
}
