import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// The Swift side of bindings/tests/recording.rs, which writes the transcript.
final class RecordingTests: XCTestCase {
  func testTheRecordingGivesTheSameViewsAsInRust() throws {
    let home = Home()
    let folder = { home.url.appendingPathComponent($0).path }
    let folders = Folders(
      data: folder("data"), confidential: folder("private"), cache: folder("cache"))
    let app = try HanoiApp(folders: folders, system: system("en"), seed: 1, nowMs: 0)
    let (events, transcript) = (try lines(of: "events.tsv"), try lines(of: "transcript.tsv"))
    XCTAssertEqual(events.count, transcript.count)
    XCTAssertFalse(events.isEmpty)

    for (line, expected) in zip(events, transcript) {
      let words = line.components(separatedBy: "\t")
      let event = try event(Array(words.dropFirst()), view: app.view())
      let reply = try app.dispatch(event: event, nowMs: XCTUnwrap(UInt64(words[0])))
      XCTAssertEqual(try transcribe(app, reply), expected, line)
    }
    withExtendedLifetime(home) {}
  }

  private func lines(of name: String) throws -> [String] {
    let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
      .appendingPathComponent("../../../tests/fixtures/recording/\(name)")
    let lines = try String(contentsOf: file, encoding: .utf8).components(separatedBy: .newlines)
    return lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }
  }

  private func system(_ locale: String) -> SystemState {
    SystemState(
      locales: [locale], dark: false, reducedMotion: false, fontScale: 1,
      unixMs: 1_800_000_000_000, utcOffsetSeconds: 0)
  }

  private func event(_ words: [String], view: AppView) throws -> Event {
    let number = { (index: Int) in try XCTUnwrap(Float(words[index])) }
    switch words[0] {
    case "foreground": return .foreground
    case "background": return .background
    case "tick": return .tick
    case "locale": return .systemChanged(system: system(words[1]))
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
      return .touch(figure: view.play.figure, finger: finger)
    case "flag": return .control(action: words[1], input: .flag(on: words[2] == "1"))
    case "index": return .control(action: words[1], input: .index(index: UInt32(try number(2))))
    default:
      XCTAssertEqual(words[0], "press")
      return .control(action: words[1], input: .press)
    }
  }

  private func transcribe(_ app: HanoiApp, _ reply: Reply) throws -> String {
    let view = try app.view()
    let page = try view.stack.last.flatMap { $0 == view.gameRoute ? nil : try app.page(route: $0) }
    var bytes: [UInt8] = []
    FfiConverterTypeReply.write(reply, into: &bytes)
    FfiConverterTypeAppView.write(view, into: &bytes)
    if let page { FfiConverterTypePage.write(page, into: &bytes) }
    let hash = bytes.reduce(UInt32(0x811c_9dc5)) { ($0 ^ UInt32($1)) &* 0x0100_0193 }
    let stats = view.play.stats.map(\.value).joined(separator: " ")
    return "\(page?.title ?? view.play.title)\t\(stats)\t\(String(format: "%08x", hash))"
  }
}
