import UIKitCore

// What a field and a text view do alike for the program, which the delegate cannot refuse.
extension TextEditor {
    /// Setting another text puts the caret at its end, and forgets what could be undone.
    package var text: String? {
        get { buffer.content.string }
        set {
            let text = StyledText(newValue ?? "", buffer.firstAttributes.forTyping)
            if text.units != buffer.content.units { change(isEdit: false) { $0.reset(to: text) } }
        }
    }

    package func setAttributedText(_ given: NSAttributedString?) {
        let text = given.map { StyledText($0, defaults: defaults) } ?? StyledText("", defaults)
        if text != buffer.content { change(isEdit: false) { $0.reset(to: text) } }
    }

    package func insert(_ text: String) { change { $0.replace($0.target, with: text) } }

    package func deleteBackward() {
        let range = rangeToDelete(forwards: false)
        change { $0.replace(range, with: "") }
    }

    package func select(_ range: UITextRange?) { select(range?.offsets ?? buffer.head..<buffer.head) }
    package func text(in range: UITextRange) -> String? { range.offsets.map(buffer.text) }

    package func replace(_ range: UITextRange, with text: String) {
        if let offsets = range.offsets { replaceAsOneStep(offsets, with: text, asking: false) }
    }

    package func setMarkedText(_ text: String, selecting range: NSRange) {
        change { $0.mark(text, selecting: range.offsets(within: text.utf16.count)) }
    }

    package func position(from position: UITextPosition, offset: Int) -> UITextPosition? {
        guard let start = position.offset, offset >= -start, offset <= buffer.count - start else { return nil }
        return UITextPosition(start + offset)
    }
}

extension NSRange {
    /// Brought within a text of that length.
    package func offsets(within count: Int) -> Range<Int> {
        let start = Swift.min(Swift.max(location, 0), count)
        return start..<start + Swift.min(Swift.max(length, 0), count - start)
    }
}
