import Foundation

/// The C spelling of `CGPoint.zero`.
public let CGPointZero: CGPoint = .zero

/// The C spelling of `CGSize.zero`.
public let CGSizeZero: CGSize = .zero

/// The C spelling of `CGRect.zero`.
public let CGRectZero: CGRect = .zero

/// The C spelling of `CGRect.null`.
public let CGRectNull: CGRect = .null

/// The C spelling of `CGRect.infinite`.
public let CGRectInfinite: CGRect = .infinite

/// The C spelling of `CGPoint(x:y:)`.
public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

/// The C spelling of `CGSize(width:height:)`.
public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

/// The C spelling of `CGVector(dx:dy:)`.
public func CGVectorMake(_ dx: CGFloat, _ dy: CGFloat) -> CGVector { CGVector(dx: dx, dy: dy) }

/// The C spelling of `CGRect(x:y:width:height:)`.
public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

/// The C spelling of `==`.
public func CGPointEqualToPoint(_ point1: CGPoint, _ point2: CGPoint) -> Bool { point1 == point2 }

/// The C spelling of `==`.
public func CGSizeEqualToSize(_ size1: CGSize, _ size2: CGSize) -> Bool { size1 == size2 }

/// The C spelling of `==`.
public func CGRectEqualToRect(_ rect1: CGRect, _ rect2: CGRect) -> Bool { rect1 == rect2 }

/// The C spelling of `rect.minX`.
public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }

/// The C spelling of `rect.midX`.
public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }

/// The C spelling of `rect.maxX`.
public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }

/// The C spelling of `rect.minY`.
public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }

/// The C spelling of `rect.midY`.
public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }

/// The C spelling of `rect.maxY`.
public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }

/// The C spelling of `rect.width`.
public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }

/// The C spelling of `rect.height`.
public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }

/// The C spelling of `rect.isEmpty`.
public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }

/// The C spelling of `rect.isNull`.
public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }

/// The C spelling of `rect.isInfinite`.
public func CGRectIsInfinite(_ rect: CGRect) -> Bool { rect.isInfinite }

/// The C spelling of `rect.standardized`.
public func CGRectStandardize(_ rect: CGRect) -> CGRect { rect.standardized }

/// The C spelling of `rect.integral`.
public func CGRectIntegral(_ rect: CGRect) -> CGRect { rect.integral }

/// The C spelling of `rect.insetBy(dx:dy:)`.
public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.insetBy(dx: dx, dy: dy) }

/// The C spelling of `rect.offsetBy(dx:dy:)`.
public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.offsetBy(dx: dx, dy: dy) }

/// The C spelling of `rect1.union(rect2)`.
public func CGRectUnion(_ rect1: CGRect, _ rect2: CGRect) -> CGRect { rect1.union(rect2) }

/// The C spelling of `rect1.intersection(rect2)`. Where Foundation's traps on NaN, this gives the null rectangle.
public func CGRectIntersection(_ rect1: CGRect, _ rect2: CGRect) -> CGRect {
    [rect1, rect2].map(\.standardized).allSatisfy { $0.minX <= $0.maxX && $0.minY <= $0.maxY }
        ? rect1.intersection(rect2) : .null
}

/// The C spelling of `rect1.contains(rect2)`.
public func CGRectContainsRect(_ rect1: CGRect, _ rect2: CGRect) -> Bool { rect1.contains(rect2) }

/// Whether the rectangles overlap. Unlike Foundation's `intersects`, sharing an edge is not enough.
public func CGRectIntersectsRect(_ rect1: CGRect, _ rect2: CGRect) -> Bool { rect1.overlaps(rect2) }

/// The C spelling of `rect.contains(point)`.
public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }
