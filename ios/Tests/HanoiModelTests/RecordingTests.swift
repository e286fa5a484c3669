import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// One recorded list of events shows the same words here as in the snapshot that Rust wrote.
final class RecordingTests: XCTestCase {
  func testEveryEventBringsTheWordsOfItsSnapshot() throws {
    let home = Home()
    let folder = { home.url.appendingPathComponent($0).path }
    let folders = Folders(
      data: folder("data"), confidential: folder("private"), cache: folder("cache"))
    let app = try HanoiApp(folders: folders, system: system("en"), seed: 1, nowMs: 0)
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("../../../tests/fixtures/recording/screens.snap")
    let sections = try String(contentsOf: file, encoding: .utf8).components(separatedBy: "\n@ ")
    XCTAssertGreaterThan(sections.count, 20)

    for section in sections.dropFirst() {
      let lines = section.components(separatedBy: "\n").map { $0.components(separatedBy: "\t") }
      let event = try event(Array(lines[0].dropFirst()), app: app)
      let reply = try app.dispatch(event: event, nowMs: XCTUnwrap(UInt64(lines[0][0])))
      let page = try app.page(route: XCTUnwrap(app.view().stack.last))
      let news = lines.filter { $0[0].hasPrefix("+") || $0[0].hasPrefix("!") }
      let missing = Set(news.flatMap { $0.dropFirst() }).subtracting(strings((reply.effects, page)))
      XCTAssertEqual(missing, [], "\(lines[0])")
    }
    withExtendedLifetime(home) {}
  }

  private func system(_ locale: String) -> SystemState {
    SystemState(
      locales: [locale], dark: false, reducedMotion: false, fontScale: 1,
      unixMs: 1_800_000_000_000, utcOffsetSeconds: 0, hasScreenLock: true, device: "")
  }

  private func event(_ words: [String], app: HanoiApp) throws -> Event {
    let view = try app.view()
    let number = { (index: Int) in try XCTUnwrap(Float(words[index])) }
    switch words[0] {
    case "foreground": return .foreground
    case "background": return .background
    case "tick": return .tick
    case "locale": return .systemChanged(system: system(words[1]))
    case "size": return try .resized(width: number(1), height: number(2))
    case "tab": return .selectTab(tab: view.tabs[Int(try number(1))].id)
    case "pop": return .pop(route: try XCTUnwrap(view.stack.last))
    case "key": return .key(character: words[1], command: false, shift: false)
    case "touch":
      let phases: [String: TouchPhase] = [
        "down": .down, "drag": .drag, "up": .up, "cancel": .cancel,
      ]
      let finger = try Finger(
        id: 1, phase: XCTUnwrap(phases[words[1]]), x: number(2), y: number(3), width: 360,
        height: 480)
      let game = try app.page(route: view.tabs[0].stack[0])
      return .touch(figure: try XCTUnwrap(game.stage), finger: finger)
    case "flag": return .control(action: words[1], input: .flag(on: words[2] == "1"))
    case "index": return .control(action: words[1], input: .index(index: UInt32(try number(2))))
    default:
      XCTAssertEqual(words[0], "press")
      return .control(action: words[1], input: .press)
    }
  }

  private func strings(_ value: Any) -> [String] {
    (value as? String).map { [$0] }
      ?? Mirror(reflecting: value).children.flatMap { strings($0.value) }
  }
}
