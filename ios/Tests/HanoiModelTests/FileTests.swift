import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// Jobs, and files on their way in and out.
final class FileTests: XCTestCase, @unchecked Sendable {
  @MainActor func testALongListIsExportedInStepsAndThenChecksOut() async throws {
    let player = try Player()
    player.open(.solve)
    try player.press("More options")
    try player.type("18", into: "Start position")
    try player.press("Export")
    var progress: Set<Double> = []
    player.device.onView = {
      for case .progress(_, let fraction) in player.blocks { progress.insert(fraction) }
    }
    try player.press("Save")
    try await player.until { player.shows("The list was saved.") }
    player.device.onView = {}
    XCTAssertGreaterThan(progress.count, 1)
    let file = try XCTUnwrap(player.device.handedOver.first)
    XCTAssertEqual(file.how, .save)
    XCTAssertEqual(file.bytes.count { $0 == UInt8(ascii: "\n") }, (1 << 18) - 1)

    let picked = player.home.url.appendingPathComponent(file.name)
    try file.bytes.write(to: picked)
    player.device.filesToPick = [picked]
    player.model.keep(0, of: .solve)
    try player.press("Check a list")
    try player.press("Open files")
    try await player.until { player.shows("tone: HanoiCore.Tone.success") }
    XCTAssertTrue(player.shows("262,143"))
    XCTAssertFalse(FileManager.default.fileExists(atPath: picked.path))
  }

  @MainActor func testAWorksheetGoesToThePrinter() async throws {
    let player = try Player()
    player.open(.more)
    for label in ["Classroom", "New class", "Get the code", "Worksheet", "Print"] {
      try player.press(label)
    }
    try await player.until { !player.device.handedOver.isEmpty }
    let file = try XCTUnwrap(player.device.handedOver.first)
    XCTAssertEqual(file.how, .print)
    XCTAssertTrue(file.bytes.starts(with: "%PDF".utf8))
  }

  @MainActor func testAClassIsMarkedFromSeveralFiles() async throws {
    let player = try Player()
    func tower(_ n: Int, _ a: String, _ b: String, _ c: String) -> String {
      n == 0 ? "" : tower(n - 1, a, c, b) + "\(a) \(c)\n" + tower(n - 1, b, a, c)
    }
    for (name, list) in ["ana.txt": tower(5, "A", "B", "C"), "bia.txt": "AC AC"] {
      let file = player.home.url.appendingPathComponent(name)
      try Data(list.utf8).write(to: file)
      player.device.filesToPick.append(file)
    }
    player.open(.solve)
    try player.press("Check a list")
    try player.press("Open files")
    try await player.until { player.shows("Solved: 1 of 2") }
    try player.press("bia.txt")
    XCTAssertTrue(player.shows("Tone.problem"))
  }

  @MainActor func testAPickedFileThatCannotBeReadIsReported() async throws {
    let player = try Player()
    player.device.filesToPick = [player.home.url.appendingPathComponent("missing.csv")]
    player.open(.more)
    try player.press("Assessment")
    try player.press("Import a protocol")
    try await player.until { player.model.view.alert != nil }
  }

  @MainActor func testAnEmptyOrHugeFileReachesTheCoreToBeRefused() async throws {
    for size in [0, 20_000_000] {
      let player = try Player()
      let picked = player.home.url.appendingPathComponent("protocol.csv")
      try Data(count: size).write(to: picked)
      player.device.filesToPick = [picked]
      player.open(.more)
      try player.press("Assessment")
      try player.press("Import a protocol")
      try await player.until { player.shows("Tone.problem") || player.model.view.alert != nil }
      XCTAssertNil(player.model.view.alert)
    }
  }
}
