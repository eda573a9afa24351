import Lowering

extension Shadow {
    /// Names all that cannot work, and leaves it out or stops.
    /// - Returns: The program that is left.
    static func clearObstacles(in parts: inout [Part], skipping: Bool) throws -> Program {
        let program = Program(parts.flatMap(\.modules))
        let obstacles = parts.flatMap(\.neededObjectiveC) + program.obstacles
        for obstacle in parts.flatMap(\.harmlessObstacles) { name(obstacle, isFatal: false) }
        for obstacle in obstacles { name(obstacle, isFatal: !skipping) }
        if obstacles.isEmpty { return program }
        guard skipping else {
            throw Failure("these files cannot work on Linux. To build without them, add --skip-unsupported")
        }
        for index in parts.indices { parts[index].leaveOut(Set(obstacles.map(\.path))) }
        // What the files that are left out declare must not sway the lowering of the others.
        return Program(parts.flatMap(\.modules))
    }

    private static func name(_ obstacle: Obstacle, isFatal: Bool) {
        let verdict = isFatal ? "error: \(obstacle.reason)" : "warning: \(obstacle.reason), so this file is left out"
        say(verdict, as: "\(obstacle.path):\(obstacle.line)")
    }
}
