internal import CGTK
import UIKitCore

extension PointerEvent {
    /// Reads a GdkEvent, if it is about a finger.
    /// - Parameter toScreen: From the event's coordinates.
    init?(_ event: OpaquePointer, toScreen: CGAffineTransform) {
        guard let (source, phase) = Self.meaning(of: event) else { return nil }
        func sample(x: Double, y: Double, stamp: UInt32) -> Sample {
            Sample(point: CGPoint(x: x, y: y).applying(toScreen), stamp: stamp)
        }
        var (x, y) = (0.0, 0.0)
        gdk_event_get_position(event, &x, &y)
        self.init(source: source, phase: phase, sample: sample(x: x, y: y, stamp: gdk_event_get_time(event)))

        // GDK merges the moves of a mouse, but not those of a touch screen.
        guard source == .mouse, phase == .moved else { return }
        var count: guint = 0
        let merged = gdk_event_get_history(event, &count)
        defer { g_free(merged) }
        let position = GDK_AXIS_FLAG_X.rawValue | GDK_AXIS_FLAG_Y.rawValue
        history = UnsafeBufferPointer(start: merged, count: Int(count))
            .filter { $0.flags.rawValue & position == position }
            // GDK_AXIS_X is 1, and GDK_AXIS_Y is 2.
            .map { sample(x: $0.axes.1, y: $0.axes.2, stamp: $0.time) }
    }

    private static func meaning(of event: OpaquePointer) -> (Source, Phase)? {
        var touch: Source { .touch(sequence: Int(bitPattern: gdk_event_get_event_sequence(event))) }
        var isMouse: Bool { gdk_event_get_pointer_emulated(event) == 0 }
        var isPrimary: Bool { isMouse && gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY }
        switch gdk_event_get_event_type(event) {
        case GDK_TOUCH_BEGIN: return (touch, .began)
        case GDK_TOUCH_UPDATE: return (touch, .moved)
        case GDK_TOUCH_END: return (touch, .ended)
        case GDK_TOUCH_CANCEL: return (touch, .cancelled)
        case GDK_BUTTON_PRESS where isPrimary: return (.mouse, .began)
        case GDK_BUTTON_RELEASE where isPrimary: return (.mouse, .ended)
        case GDK_MOTION_NOTIFY where isMouse:
            // If a finger is still down when the button is up, another window has taken the release.
            let isHeld = gdk_event_get_modifier_state(event).rawValue & GDK_BUTTON1_MASK.rawValue != 0
            return (.mouse, isHeld ? .moved : .cancelled)
        default: return nil
        }
    }
}
