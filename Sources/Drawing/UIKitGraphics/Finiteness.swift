import Foundation
import OverscrollDiagnostics

/// Whether `value` is usable. If it is not, says that `call` was ignored because of it.
func acceptFinite(_ isFinite: Bool, _ call: String, _ value: @autoclosure () -> Any) -> Bool {
    if !isFinite {
        Diagnostic.report(
            call, "\(value()) holds a number that is not finite, so the call was ignored",
            cure: "Look for a division by zero where the value is computed")
    }
    return isFinite
}

extension CGPoint {
    package var isFinite: Bool { x.isFinite && y.isFinite }
}

extension CGSize {
    package var isFinite: Bool { width.isFinite && height.isFinite }
}

extension CGRect {
    package var isFinite: Bool { origin.isFinite && size.isFinite }
}

extension CGVector {
    package var isFinite: Bool { dx.isFinite && dy.isFinite }
}

extension CGAffineTransform {
    package var isFinite: Bool { a.isFinite && b.isFinite && c.isFinite && d.isFinite && tx.isFinite && ty.isFinite }
}

/// Whether `count` can be the length of a list that `call` was given by its address. If not, says so.
package func acceptCount(_ count: Int, call: String) -> Bool {
    // Ours: far more than any gradient or dash pattern has.
    let counts = 0...65_536
    if counts.contains(count) { return true }
    Diagnostic.report(
        call, "the count \(count) was refused", cure: "Pass the array's count, at most \(counts.upperBound)")
    return false
}
