import Foundation
import HanoiCore
import HanoiModel
import XCTest

final class SittingTests: XCTestCase, @unchecked Sendable {
  @MainActor func testASittingIsLockedTimedByItsTouchesAndKeptOutOfBackups() async throws {
    let player = try Player()
    let device = player.device
    device.stopClock()
    player.open(.more)
    for words in ["Assessment", "Repeated towers"] { try player.press(words) }
    try player.type("P01", into: "Participant code")
    try await player.until { player.pressables.contains { $0.label == "Start the sitting" } }
    for words in ["Start the sitting", "Start the practice"] { try player.press(words) }
    _ = player.board.picture(using: PictureCache())
    player.keys("acabcb")
    device.skipped += 5
    player.model.send(.tick)
    try player.press("ready")
    XCTAssertNotNil(player.page?.stage)
    XCTAssertTrue(player.model.view.locked && device.awake)

    // Neither the wait for the first frame nor the delay in delivering a touch is counted.
    device.skipped += 3
    _ = player.board.picture(using: PictureCache())
    let shown = device.uptime
    device.skipped += 9
    let places = player.board.map.nodes.map {
      point($0.area.x + $0.area.width / 2, $0.area.y + $0.area.height * 0.75)
    }
    player.board.touch(.down, id: 1, at: places[0], uptime: shown + 1)
    player.board.touch(.drag, id: 1, at: places[2], uptime: shown + 1.1)
    player.board.touch(.up, id: 1, at: places[2], uptime: shown + 1.234)

    for knows in [false, true] {
      XCTAssertTrue(player.model.view.locked)
      device.knowsCredential = knows
      let asked = device.credentialRequests
      player.board.perform(try XCTUnwrap(player.board.map.nodes.last?.actions.first))
      try player.press("End the sitting")
      try await player.until { device.credentialRequests > asked }
    }
    XCTAssertFalse(player.model.view.locked || device.awake)

    try await player.until { player.pressables.contains { $0.label == "Share" } }
    try player.press("Share")
    try await player.until { device.handedOver.count == 3 }
    XCTAssertEqual(device.offeredToCopy, [false])
    let trials = String(decoding: device.handedOver[0].bytes, as: UTF8.self)
    let rows = trials.split(whereSeparator: \.isNewline).map { $0.components(separatedBy: ",") }
    XCTAssertEqual(rows[1][try XCTUnwrap(rows[0].firstIndex(of: "first_move_ms"))], "1234")
    let excluded = try XCTUnwrap(device.excluded.first)
    let stored = try FileManager.default.subpathsOfDirectory(atPath: excluded.path)
      .compactMap { try? String(contentsOf: excluded.appendingPathComponent($0), encoding: .utf8) }
    XCTAssertTrue(stored.contains { $0.contains("P01") })

    // No view may hold the results once they are left.
    XCTAssertTrue(player.shows("P01") || player.page?.title == "P01")
    player.open(.play)
    XCTAssertFalse(
      String(describing: player.model.pages[player.model.path(of: .more).last ?? 0]).contains("P01")
    )
  }
}
