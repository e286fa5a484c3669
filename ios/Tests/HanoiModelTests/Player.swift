import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// A temporary folder that goes when its last user does.
final class Home {
  let url = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)

  deinit { try? FileManager.default.removeItem(at: url) }
}

extension Page {
  /// The figure that fills its first pane.
  var stage: String? { if case .stage(let figure, _, _) = panes[0].body { figure } else { nil } }
}

/// Uses the app as the SwiftUI layer does: through the model, over the real Rust library.
@MainActor
struct Player {
  static let size = CGSize(width: 360, height: 480)
  static let solution = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)]

  let home: Home
  let device = FakeDevice()
  let model: AppModel

  /// Unless it is `new`, the player skips the tutorial, and so has a tower of three.
  init(home: Home = Home(), new: Bool = false) throws {
    self.home = home
    model = try AppModel(
      device: device, support: home.url.appendingPathComponent("support"),
      cache: home.url.appendingPathComponent("cache"))
    if !new, let skip = pressables.first(where: { $0.label == "Skip" }) { model.send(skip.action) }
  }

  var moves: String? { stats.first?.value }
  var page: Page? { model.view.stack.last.flatMap { model.pages[$0] } }
  var blocks: [BlockKind] { page?.panels.flatMap(\.blocks).map(\.kind) ?? [] }

  var stats: [Stat] { game.compactMap { if case .counters(let it, _) = $0 { it } else { nil } }[0] }
  /// What the board says once the game is won.
  var victory: String? {
    guard case .stage(_, let words, _) = page?.panes[0].body else { return nil }
    return words.isEmpty ? nil : words
  }
  private var game: [BlockKind] {
    model.pages[model.view.tabs[0].stack[0]]?.panels.flatMap(\.blocks).map(\.kind) ?? []
  }

  var figures: [FigureModel] {
    var names = page?.stage.map { [$0] } ?? []
    for case .figure(let figure, _, _, _, _, _) in blocks { names.append(figure) }
    return names.map { FigureModel(app: model, figure: $0, size: Self.size) }
  }

  var board: FigureModel { figures[0] }

  func shows(_ words: String) -> Bool { String(describing: blocks).contains(words) }

  /// The enabled buttons, drawn ones too, and rows in view, by their words.
  var pressables: [(label: String, action: String)] {
    let enabled = { (commands: [Command]) in
      commands.filter(\.enabled).map { ($0.label, $0.action) }
    }
    if let prompt = model.view.prompt { return enabled(prompt.choices + [prompt.cancel]) }
    let drawn = figures.flatMap(\.map.hotspots).map { (label: $0.label, action: $0.action) }
    return drawn
      + blocks.flatMap { kind -> [(label: String, action: String)] in
        switch kind {
        case .buttons(let commands): enabled(commands)
        case .toolbar(_, _, _, _, _, _, _, _, let menu): enabled(menu)
        case .message(let banner): enabled(banner.buttons)
        case .rows(let rows): rows.compactMap { row in row.action.map { (row.title, $0) } }
        default: []
        }
      }
  }

  /// Presses the first button or row whose words contain these.
  func press(_ words: String, file: StaticString = #filePath, line: UInt = #line) throws {
    let found = pressables.first { $0.label.contains(words) }
    let message = "no “\(words)” among \(pressables.map(\.label))"
    model.send(try XCTUnwrap(found, message, file: file, line: line).action)
  }

  func open(_ tab: TabId) {
    model.send(.selectTab(tab: tab))
  }

  func type(_ text: String, into label: String) throws {
    var found: String?
    for case .field(label, _, _, _, _, _, let action, _) in blocks { found = action }
    model.send(try XCTUnwrap(found, "no field “\(label)”"), .typed(text: text))
  }

  /// Types into the first field that is empty, if there is one.
  func fillIn(_ text: String) {
    for case .field(_, "", _, _, _, _, let action, _) in blocks {
      return model.send(action, .typed(text: text))
    }
  }

  func keys(_ characters: String) {
    for key in characters {
      model.key(String(key), command: false, shift: false, at: device.uptime)
    }
  }

  func touch(_ phase: TouchPhase, peg: Int) {
    let column = board.map.nodes[peg].area.rect
    let place = CGPoint(x: column.midX, y: column.minY + column.height * 0.75)
    if phase == .down { XCTAssertTrue(board.grabs(place)) }
    device.skipped += 0.2
    board.touch(phase, id: 7, at: place, uptime: device.uptime)
  }

  func drag(from: Int, to: Int, ending: TouchPhase = .up) {
    touch(.down, peg: from)
    touch(.drag, peg: to)
    touch(ending, peg: to)
  }

  func tap(_ peg: Int) {
    touch(.down, peg: peg)
    touch(.up, peg: peg)
  }

  /// Lets timers, effects and jobs run until the condition holds.
  func until(_ condition: () -> Bool, file: StaticString = #filePath, line: UInt = #line)
    async throws
  {
    let deadline = Date(timeIntervalSinceNow: 30)
    while !condition() {
      guard Date() < deadline else { return XCTFail("it never happened", file: file, line: line) }
      try await Task.sleep(for: .milliseconds(5))
    }
  }
}
