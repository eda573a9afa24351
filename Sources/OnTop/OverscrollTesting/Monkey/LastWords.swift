import Foundation
import Synchronization

/// Prints the seed, and the script as far as it has been played, if the process crashes or hangs. The text is made
/// beforehand, since a signal handler may do little more than write.
final class LastWords: Sendable {
    private static let signals: [Int32] = [SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGABRT, SIGFPE]
    nonisolated(unsafe) private static var current: LastWords?
    nonisolated(unsafe) private static var formerActions: [sigaction] = []

    private let heading: [UInt8]
    private let lines: [UInt8]
    private let closing: [UInt8] = Array(Monkey.Step.closing.utf8)
    /// Where the text of each number of steps ends.
    private let lineEnds: [Int]
    private let steps: Atomic<Int> = Atomic(0)
    private let secondsInStep: Atomic<Int> = Atomic(0)
    nonisolated(unsafe) private let watchdog: any DispatchSourceTimer = DispatchSource.makeTimerSource()

    @MainActor init(of script: [Monkey.Step], seed: Int?, patience: Int) {
        heading = Array("\n\(Monkey.name(seed: seed)) was at work. To see it again:\n\(Monkey.Step.opening)".utf8)
        let texts = script.map(\.line.utf8)
        lines = Array(texts.joined())
        lineEnds = texts.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1.count) }

        Self.current = self
        var action = sigaction()
        // Once the former handler is back, the fault happens again for it.
        action.__sigaction_handler.sa_handler = { @Sendable _ in LastWords.speak() }
        action.sa_flags = SA_ONSTACK
        Self.formerActions = Self.signals.map { number in
            var former = sigaction()
            sigaction(number, &action, &former)
            return former
        }
        // Counting ticks, and not reading a clock, leaves out time spent stopped in a debugger.
        watchdog.setEventHandler { @Sendable [weak self] in
            guard let self, secondsInStep.add(1, ordering: .relaxed).oldValue >= max(1, patience) else { return }
            fatalError("One step of the monkey has not ended after \(patience) s")
        }
        watchdog.schedule(deadline: .now() + 1, repeating: 1)
        watchdog.activate()
    }

    func willPlay(steps count: Int) {
        steps.store(count, ordering: .relaxed)
        secondsInStep.store(0, ordering: .relaxed)
    }

    @MainActor func withdraw() {
        watchdog.cancel()
        Self.restoreActions()
        Self.current = nil
    }

    private static func restoreActions() {
        for index in formerActions.indices { sigaction(signals[index], &formerActions[index], nil) }
    }

    private static func speak() {
        restoreActions()
        guard let words = current else { return }
        write(STDERR_FILENO, words.heading, words.heading.count)
        write(STDERR_FILENO, words.lines, words.lineEnds[words.steps.load(ordering: .relaxed)])
        write(STDERR_FILENO, words.closing, words.closing.count)
    }
}
