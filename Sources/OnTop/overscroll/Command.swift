import Foundation

@main enum Command {
    static func main() {
        do {
            switch try Request(arguments: Array(CommandLine.arguments.dropFirst())) {
            case .help: print(Request.usage)
            case .version: print("overscroll \(Kit.version)")
            case .job(let job): try run(job)
            }
        } catch let failure as Failure {
            say(failure.message)
            exit(failure.status)
        } catch {
            say(error.localizedDescription)
            exit(1)
        }
    }

    private static func run(_ job: Job) throws {
        let kit = try Kit()
        let shadow = try Shadow(for: job)
        var arguments = ["swift", job.action.rawValue, "--package-path", shadow.root, "--scratch-path", shadow.scratch]
        arguments += try kit.flags
        arguments += job.extras
        if job.action == .run, let launcher = shadow.launcher { arguments.append(launcher) }
        // Tests that were written for iOS wait for animations in real time.
        if job.action == .test { setenv("OVERSCROLL_REAL_TIME", "1", 1) }
        if !job.sources.isEmpty { setenv("OVERSCROLL_RESOURCES", job.pictureFolders.joined(separator: "\n"), 1) }
        // SwiftPM takes this process over, with its terminal, signals and exit status.
        execvp("swift", arguments.map { strdup($0) } + [nil])
        throw Failure("cannot start swift: \(String(cString: strerror(errno)))")
    }
}
