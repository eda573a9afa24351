// What the manual's fragments take for granted. scripts/check-manual compiles each in a subclass of the class that is named
// after its page, or else of `Page`. Nothing here is run.

import OverscrollComponents
import OverscrollTesting
import UIKit

@MainActor let device: TestDevice = TestDevice()
@MainActor let list: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewLayout())
let folder: URL = URL.temporaryDirectory

class Page: UIViewController {}

// MARK: Components

class ComponentsPage: Page {
    var label, heading: UILabel!
    var dots: UIPageControl!
    var pager: UIScrollView!
    var link: PageControlLink?
}

class ChatPage: UICollectionViewController {
    final class BubbleCell: UICollectionViewCell {}
    var messages, older: [String]!
}

class CustomRendererPage: Page {
    final class Canvas: UIView { var offset: CGPoint = .zero }
    var canvas: Canvas!
    var world: CGRect!
    var driver: ScrollDriver?
}

class EndlessScrollingPage: Page {
    var sky: UIView!
}

class HeaderTabsPage: Page {
    let banner: UIView = UIView()
    let titleLabel: UILabel = UILabel()
    var table: UITableView!
    var grid: UICollectionView!
    var scrollView: UIScrollView!
}

class LinkedScrollingPage: Page {
    var cards, icons, ruler, timeline: UIScrollView!
    var link: ScrollLink?
}

@MainActor let images: [UIImage] = []
@MainActor var names: [String] = []

class PhotoBrowserPage: Page {
    struct Map { func draw(_ rect: CGRect, leavingOutSmallerThan length: CGFloat) {} }
    let caption: UILabel = UILabel()
    let map: Map = Map()
}

class PullThroughPage: Page {
    let otherPage: UIView = UIView()
    var card: UIView!
    var cell: UITableViewCell!
}

class ScrollDrivenLayoutsPage: Page {
    var frame: CGRect!
}

final class FeedController: UIViewController, VerticalPage {
    let pageScrollView: UIScrollView = UITableView()
    let headerBar: UIView? = nil

    convenience init(_ account: String) { self.init() }
}

// MARK: Reference

class DiffablePage: Page {
    var source: UICollectionViewDiffableDataSource<Int, String>!
}

class DynamicsPage: Page {
    var box: UIView!
    var animator: UIDynamicAnimator!
}

class ImagesPage: Page {
    var picture: UIImageView!
    var path: String!
}

class LayoutPage: Page {
    let heading: UILabel = UILabel()
    let button: UIButton = UIButton()
}

class ListCellsPage: Page {
    var cell: UICollectionViewListCell!
}

class PagingPage: Page, UIPageViewControllerDataSource {
    var firstPage: UIViewController!

    func pageViewController(_: UIPageViewController, viewControllerBefore: UIViewController) -> UIViewController? {
        nil
    }

    func pageViewController(_: UIPageViewController, viewControllerAfter: UIViewController) -> UIViewController? { nil }
}

class RestorationPage: Page {
    final class ReaderController: UIViewController {}
    var chapter: Int = 0
}

class ScrollingPage: Page {
    var observation: NSKeyValueObservation?
}

class WindowPage: UIView {}
