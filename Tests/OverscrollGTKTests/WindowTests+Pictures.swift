import Testing

extension WindowTests {
    struct Pictures {
        /// The grid of LooksScreen.
        static let (columns, rows) = (3, 6)
        /// The row whose looks are rotated or skewed. GL does not antialias their edges, as Cairo does.
        static let slantedRow = 3

        static let setUps = ["gl", "cairo"].flatMap { renderer in [1, 2].map { (renderer, $0) } }

        @Test(arguments: [("gl", 2), ("cairo", 1)])
        func blursAreTheSameInTheWindow(renderer: String, scale: Int) async throws {
            try await theWindowShowsWhatTheTestDeviceDoes(setUp: (renderer, scale), screen: "blurs")
        }

        @Test(arguments: setUps, ["looks", "far-looks", "artwork"])
        func theWindowShowsWhatTheTestDeviceDoes(setUp: (renderer: String, scale: Int), screen: String) async throws {
            let (renderer, scale) = setUp
            let folder = Folder()
            try await Child.run([App.executable, screen, "\(scale)", folder["snapshot.png"].path])
            let snapshot = try Picture(file: folder["snapshot.png"])
            let (width, height) = (393 * scale, 852 * scale)

            let app = try await App(
                screen, on: Display(width: width + 20, height: height + 20),
                environment: ["GSK_RENDERER": renderer, "GDK_SCALE": "\(scale)"])
            #expect(app.process.lines.contains("renderer \(renderer == "gl" ? "GskGLRenderer" : "GskCairoRenderer")"))
            #expect(app.events("launch") == [[393, 852, Double(scale)]])
            // The server takes the picture from the top down, and this corner is outside the content view.
            try await app.waitForPixel(x: width - 1, y: height - 1, toBe: 0xFF_FFFF)
            let screenshot = try app.display.screenshot(width: width, height: height)

            /// An edge is as many pixels long as the scale says, so this is the same measure at any scale.
            func differences(shift: (Int, Int)) -> [Double] {
                screenshot.differences(from: snapshot, columns: Self.columns, rows: Self.rows, shift: shift)
                    .map { $0 / Double(scale) }
            }
            let (aligned, across, down) = (
                differences(shift: (0, 0)), differences(shift: (1, 0)), differences(shift: (0, 1))
            )
            for cell in aligned.indices {
                let tolerance: Double = renderer == "gl" && cell / Self.columns == Self.slantedRow ? 100 : 5
                #expect(aligned[cell] < tolerance, "Look \(cell) differs")
                #expect(min(across[cell], down[cell]) > tolerance, "Look \(cell) could be a pixel off unnoticed")
            }
        }
    }
}
