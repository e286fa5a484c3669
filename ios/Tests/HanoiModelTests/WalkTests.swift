import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// Finds every page by pressing whatever can be pressed, so a new screen is walked unasked.
final class WalkTests: XCTestCase, @unchecked Sendable {
  @MainActor func testEveryPageOpensAndEveryKindOfBlockIsMet() async throws {
    let walk = try Walk()
    try await walk.run()
    XCTAssertEqual(walk.player.device.logged.filter(\.error), [])
    let kinds = [
      "buttons choice code counters field figure heading message notice paragraph progress rows",
      "slider stats stepper table toggle toolbar",
    ]
    XCTAssertEqual(walk.kinds.sorted().joined(separator: " "), kinds.joined(separator: " "))
    let wanted: Set = [
      "Settings", "Solver", "Calculator", "Recursion", "Assessment", "Results", "Classroom",
      "Backup", "My table", "New class", "Lesson code", "On paper",
      "Review", "Puzzles", "Journey", "Daily puzzle", "Free play", "Race", "Enter a code",
      "Records",
      "3 disks", "Players", "Choose an animal",
    ]
    XCTAssertEqual(wanted.subtracting(walk.titles), [], "met only \(walk.titles.sorted())")
  }
}

@MainActor
private final class Walk {
  /// A tab, and the words to press from its root.
  typealias Way = (tab: TabId, presses: [String])

  var player: Player
  var titles: Set<String> = []
  var kinds: Set<String> = []
  private var homes: [Home] = []
  private var seen: Set<[String]> = []

  init() throws { player = try Player() }

  func run() async throws {
    var ways: [Way] = player.model.view.tabs.map { ($0.id, []) }
    while !ways.isEmpty {
      let way = ways.removeFirst()
      try await follow(way)
      note()
      let (tab, stack) = (player.model.view.currentTab, player.model.view.stack)
      for label in sample() {
        // Most presses open a page above this one, and going back is quicker than starting again.
        if player.model.view.currentTab != tab { player.model.send(.selectTab(tab: tab)) }
        player.model.keep(stack.count - 1, of: tab)
        if player.model.view.stack != stack || action(label) == nil {
          try await follow(way)
        }
        guard try await press(label) else { continue }
        if note() { ways.append((way.tab, way.presses + [label])) }
      }
    }
  }

  /// Starts afresh with a game won, which Review needs, and then takes the way.
  private func follow(_ way: Way) async throws {
    XCTAssertEqual(player.device.logged.filter(\.error), [])
    // Its writes may still be under way, and would fail if its folder went.
    homes.append(player.home)
    player = try Player()
    player.keys("abbcabcbacbabcac")
    player.open(way.tab)
    for label in way.presses { _ = try await press(label) }
  }

  private func action(_ label: String) -> String? {
    player.pressables.first { $0.label == label }?.action
  }

  /// The switch over a tab's root, if it has several sections.
  private var sections: (names: [String], action: String)? {
    guard
      case .choice(_, let names, _, let action) = player.page?.panes[0].head.first?.blocks[0].kind
    else { return nil }
    return (names, action)
  }

  private func press(_ label: String) async throws -> Bool {
    if let sections, let index = sections.names.firstIndex(of: label) {
      player.model.send(sections.action, .index(index: UInt32(index)))
      return true
    }
    player.fillIn("P01")
    guard let action = action(label) else { return false }
    player.model.send(action)
    _ = note(onlyBlocks: true)
    // Time for the credential to be given.
    try await Task.sleep(for: .milliseconds(2))
    if let prompt = player.model.view.prompt { player.model.send(prompt.cancel.action) }
    return true
  }

  /// What to press on this page: of labels that differ only in their numbers, one.
  private func sample() -> [String] {
    var shapes: Set<String> = []
    return (player.pressables.map(\.label) + (sections?.names ?? [])).filter {
      shapes.insert($0.filter { !$0.isNumber }).inserted
    }
  }

  /// Uses the page as its views would, and returns whether it is a new one.
  @discardableResult private func note(onlyBlocks: Bool = false) -> Bool {
    guard let page = player.page else { return false }
    kinds.formUnion(player.blocks.compactMap { Mirror(reflecting: $0).children.first?.label })
    let name = [page.title] + page.panels.map(\.id)
    guard !onlyBlocks, seen.insert(name.map { $0.filter { !$0.isNumber } }).inserted else {
      return false
    }
    titles.insert(page.title)
    let ids = page.panels.flatMap(\.blocks).map(\.id)
    XCTAssertEqual(Set(ids).count, ids.count, "\(page.title) repeats a block's id")
    XCTAssertEqual(
      Set(page.panels.map(\.id)).count, page.panels.count, "\(page.title) repeats a panel's id")
    for picture in player.figures.map({ $0.picture(using: PictureCache()) }) {
      XCTAssertFalse((picture.still + picture.moving).isEmpty, "\(page.title) has a blank figure")
    }
    for case .figure(_, _, let aspect, let least, let most, _) in player.blocks {
      XCTAssertTrue(aspect > 0 && least <= most, "\(page.title) has a figure with no size")
    }
    return true
  }
}
