import Foundation

/// Ends the command with a message and an exit status.
struct Failure: Error {
    let message: String
    let status: Int32

    init(_ message: String, status: Int32 = 1) { (self.message, self.status) = (message, status) }
}

/// Writes a line to standard error.
func say(_ message: String, as speaker: String = "overscroll") {
    FileHandle.standardError.write(Data("\(speaker): \(message)\n".utf8))
}
