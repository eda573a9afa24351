import OverscrollComponents
import UIKit

extension GalleryScene {
    static let home: GalleryScene = GalleryScene(
        name: "home", title: "Home screen",
        summary: "Pages of icons over a slower wallpaper. Pull any page down for search.",
        cover: Landscape(seed: 3, palette: .dawn, terrain: .coast), makeController: HomeController.init
    ) { tour in
        tour.shoot("A pager of icons")
        tour.shoot("The wallpaper follows slowly", after: 0.2)
        tour.device.flick(from: CGPoint(x: 330, y: 500), to: CGPoint(x: 130, y: 500), speed: 1000)
        try tour.device.settle()
        tour.shoot("A page pulls search down", after: 0.16)
        tour.device.flick(from: CGPoint(x: 200, y: 350), to: CGPoint(x: 200, y: 490), speed: 800)
        try tour.device.settle()
        tour.shoot("Search is open")
        tour.device.flick(from: CGPoint(x: 200, y: 560), to: CGPoint(x: 200, y: 440), speed: 800)
        try tour.device.settle()
        tour.shoot("And put away")
    }
}

private final class HomeController: UIViewController, UIScrollViewDelegate {
    /// How far the search panel and the wallpaper travel, in points.
    private static let searchTravel: CGFloat = 260
    private static let wallpaperTravel: CGFloat = 120

    private let picture: LandscapeView = LandscapeView(Landscape(seed: 3, palette: .dawn, terrain: .coast))
    private let wallpaper: UIScrollView = UIScrollView()
    private let shade: UIView = UIView()
    private let veil: UIVisualEffectView = UIVisualEffectView(effect: nil)
    private lazy var blurring: UIViewPropertyAnimator = UIViewPropertyAnimator(duration: 1, curve: .linear) { [veil] in
        veil.effect = UIBlurEffect(style: .systemUltraThinMaterialDark)
    }
    private let pager: PageRow = PageRow()
    private let search: UIScrollView = UIScrollView()
    private let field: UIVisualEffectView = makeGlass(cornerRadius: 22)
    private let suggestions: UIView = makeShelf(of: [.maps, .notes, .camera, .music], isNamed: true)
    private let dock: UIView = makeShelf(of: PhoneApp.allCases.suffix(4), isNamed: false)
    private let dots: UIPageControl = UIPageControl()
    private var links: [AnyObject] = []

    override func viewDidLoad() {
        let pages = [PhoneApp.allCases[..<12], PhoneApp.allCases[8..<16]].enumerated().map {
            IconPage(apps: Array($1), walk: Region.all[$0].walk($0 * 5 + 2))
        }
        pager.pages = pages
        wallpaper.addSubview(picture)
        field.contentView.addSubview(UILabel("Search", size: 17, color: .white), pinned: .leading(20), .centerY)
        search.addSubviews(field, suggestions)
        (shade.backgroundColor, shade.alpha, search.delegate) = (Palette.dawn.land, 0.2, self)
        veil.isUserInteractionEnabled = false
        for scenery in [wallpaper, search] {
            (scenery.isUserInteractionEnabled, scenery.clipsToBounds) = (false, false)
            scenery.contentInsetAdjustmentBehavior = .never
        }
        view.addSubviews(wallpaper, shade, pager, veil, search, dots, dock)
        // Every page is linked to the one panel, and through it to the others.
        links = pages.map { ScrollLink($0, search, axis: .vertical) }
        links += [ScrollLink(pager, wallpaper), PageControlLink(pageControl: dots, scrollView: pager)]
    }

    override func viewDidLayoutSubviews() {
        let area = view.bounds
        guard area != shade.frame else { return }
        let column = IconPage.column(in: area.width)
        (wallpaper.frame, shade.frame, veil.frame) = (area, area, area)
        wallpaper.contentSize.width = area.width + Self.wallpaperTravel
        // Wide enough for a bounce to show no edge.
        picture.frame = CGRect(origin: .zero, size: area.size).insetBy(dx: -2 * Self.wallpaperTravel, dy: 0)
        search.frame = CGRect(x: column.minX, y: 0, width: column.width, height: Self.searchTravel)
        search.contentSize.height = 2 * Self.searchTravel
        field.frame = CGRect(x: 0, y: 20, width: column.width, height: 44)
        suggestions.frame = CGRect(x: 0, y: 78, width: column.width, height: 112)
        dock.frame = CGRect(x: column.minX, y: area.maxY - 106, width: column.width, height: 92)
        dots.frame = CGRect(x: 0, y: dock.frame.minY - 36, width: area.width, height: 26)
        pager.place(in: CGRect(x: 0, y: 0, width: area.width, height: max(0, dots.frame.minY)))
        search.contentOffset.y = Self.searchTravel
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
        let openness = max(0, min(1, 1 - search.contentOffset.y / Self.searchTravel))
        blurring.fractionComplete = openness
    }

    private static func makeGlass(cornerRadius: CGFloat) -> UIVisualEffectView {
        let glass = UIVisualEffectView(effect: UIBlurEffect(style: .light))
        (glass.layer.cornerRadius, glass.clipsToBounds) = (cornerRadius, true)
        return glass
    }

    private static func makeShelf(of apps: [PhoneApp], isNamed: Bool) -> UIView {
        let (shelf, row) = (
            makeGlass(cornerRadius: 28), UIStackView(arrangedSubviews: apps.map { AppIcon($0, isNamed: isNamed) })
        )
        row.distribution = .fillEqually
        shelf.contentView.addSubview(row, pinned: .leading, .trailing, .centerY, .height(isNamed ? 80 : 60))
        return shelf
    }
}

/// A widget and a grid of icons, under an empty stretch that a pull brings into view.
private final class IconPage: UIScrollView {
    /// In points.
    private static let travel: CGFloat = 190

    private let widget: LandscapeView
    private let icons: [AppIcon]

    init(apps: [PhoneApp], walk: Walk) {
        (widget, icons) = (LandscapeView(walk.picture, cornerRadius: 24), apps.map { AppIcon($0, isNamed: true) })
        super.init(frame: .zero)
        // The content is less than two pages tall, so paging stops at its two ends.
        (isPagingEnabled, showsVerticalScrollIndicator, contentInsetAdjustmentBehavior) = (true, false, .never)
        widget.addSubview(
            UILabel(walk.name, size: 20, weight: .bold, color: .white), pinned: .leading(18), .bottom(-34))
        widget.addSubview(UILabel(walk.detail, size: 13, color: .white), pinned: .leading(18), .bottom(-15))
        for view in [widget] + icons as [UIView] { addSubview(view) }
    }

    required init?(coder: NSCoder) { nil }

    /// The part of the width that holds the icons, in a wide window too.
    static func column(in width: CGFloat) -> CGRect {
        let used = max(0, min(width - 28, 480))
        return CGRect(x: (width - used) / 2, y: 0, width: used, height: 0)
    }

    override var frame: CGRect {
        didSet {
            let (column, top) = (Self.column(in: frame.width), Self.travel + 26)
            let pitch = column.width / 4
            let gap = max(0, pitch - 60) / 2
            contentSize.height = frame.height + Self.travel
            widget.frame = CGRect(x: column.minX + gap, y: top, width: column.width - 2 * gap, height: 220)
            for (index, icon) in icons.enumerated() {
                icon.frame = CGRect(
                    x: column.minX + pitch * CGFloat(index % 4), y: top + 250 + 104 * CGFloat(index / 4), width: pitch,
                    height: 80)
            }
        }
    }
}
