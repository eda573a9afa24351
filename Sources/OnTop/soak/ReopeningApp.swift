import CAllocator
import GalleryScenes
import UIKit

/// Opens, scrolls and closes every scene again and again in a real window, and fails if memory grows.
/// GTK, Cairo and Pango take theirs from the same heap as Swift, and what they map shows in the resident size.
final class ReopeningApp: UIResponder, UIApplicationDelegate {
    private static let rounds: Int = 100
    /// By then the caches of fonts, glyphs and textures are full.
    private static let warmUpRounds: Int = 10
    /// In bytes for each opening: less than one view for the heap. The resident size also wanders with fragmentation.
    private static let allowedGrowth: (heap: Int, resident: Int) = (100, 8_000)

    var window: UIWindow?
    private let gallery: GalleryController = GalleryController()
    private var frame: Int = 0
    private var warm: (heap: Int, resident: Int) = (0, 0)

    func application(
        _ application: UIApplication,
        didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        window = UIWindow()
        window?.rootViewController = gallery
        window?.makeKeyAndVisible()
        CADisplayLink(target: self, selector: Selector(ReopeningApp.tick)).add(to: .main, forMode: .common)
        return true
    }

    /// A scene takes three frames: it shows, it scrolls, and the menu is back.
    private func tick() {
        let (opening, phase) = frame.quotientAndRemainder(dividingBy: 3)
        let (round, index) = opening.quotientAndRemainder(dividingBy: GalleryScene.all.count)
        frame += 1
        switch phase {
        case 0:
            if index == 0 && round % Self.warmUpRounds == 0 { measure(after: round) }
            gallery.open(GalleryScene.all[index], animated: false)
        case 1: gallery.topViewController.map { scroll(in: $0.view) }
        default: gallery.popToRootViewController(animated: false)
        }
    }

    private func scroll(in view: UIView) {
        if let view = view as? UIScrollView {
            view.scrollRectToVisible(view.bounds.offsetBy(dx: 300, dy: 300), animated: true)
        }
        for subview in view.subviews { scroll(in: subview) }
    }

    private func measure(after round: Int) {
        let pages = (try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8))?.split(separator: " ")
        guard let resident = pages.flatMap({ Int($0[1]) }) else { fail("cannot read /proc/self/statm") }
        let now = (heap: heap_bytes_in_use(), resident: resident * Int(getpagesize()))
        say("after \(round) rounds: \(now.heap / 1024) kB of heap, \(now.resident / 1024) kB resident")
        if round == Self.warmUpRounds { warm = now }
        guard round == Self.rounds else { return }
        let openings = (Self.rounds - Self.warmUpRounds) * GalleryScene.all.count
        let (heap, residentGrowth) = ((now.heap - warm.heap) / openings, (now.resident - warm.resident) / openings)
        say("For each opening the heap grew by \(heap) bytes, and the resident size by \(residentGrowth)")
        if heap > Self.allowedGrowth.heap || residentGrowth > Self.allowedGrowth.resident { fail("memory is not flat") }
        exit(0)
    }
}
