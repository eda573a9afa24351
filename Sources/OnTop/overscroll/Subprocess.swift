import Foundation

/// Runs a program, and gives what it printed. Its errors go to ours.
func output(of command: String...) throws -> Data {
    let (process, pipe) = (Process(), Pipe())
    (process.executableURL, process.arguments, process.standardOutput) = (URL(filePath: "/usr/bin/env"), command, pipe)
    try process.run()
    let data = pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else {
        throw Failure("this failed: \(command.joined(separator: " "))", status: process.terminationStatus)
    }
    return data
}
