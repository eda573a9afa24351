import UIKitGraphics

extension NSAttributedString {
    /// One that later changes do not reach. Foundation never frees a string's attributes, so no needless copy is made.
    package var frozen: NSAttributedString {
        self is NSMutableAttributedString ? NSAttributedString(attributedString: self) : self
    }
}
