import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// What VoiceOver hears without being moved to it.
final class SpeechTests: XCTestCase, @unchecked Sendable {
  @MainActor func testANewPageAndAnExportsResultAreSaidOnce() async throws {
    let player = try Player()
    player.device.announcements = []
    player.open(.more)
    try player.press("Backup")
    try player.press("Save")
    try await player.until { player.shows("The backup was saved.") }
    player.model.send(.tick)
    XCTAssertEqual(player.device.announcements, ["More", "Backup", "The backup was saved."])
  }

  @MainActor func testAProtocolIsSaidToBeRefusedEachTime() async throws {
    let player = try Player()
    player.open(.more)
    try player.press("Assessment")
    player.device.announcements = []
    for count in 1...2 {
      player.device.filesToPick = [player.home.url.appendingPathComponent("protocol.csv")]
      try Data("start,goal\nAB,CX".utf8).write(to: player.device.filesToPick[0])
      try player.press("Import a protocol")
      try await player.until { player.device.announcements.count == count }
    }
    for said in player.device.announcements { XCTAssertTrue(player.shows(said), said) }
  }

  @MainActor func testAFailedSaveAndItsMoveAreOneAnnouncement() async throws {
    let player = try Player(new: true)
    try Data().write(to: player.home.url.appendingPathComponent("support/data"))
    player.keys("ac")
    let said = try XCTUnwrap(player.device.announcements.last)
    XCTAssertTrue(said.contains("Could not save") && said.contains("Disk 1 from A to C"), said)
  }
}
