import Foundation
import HanoiCore
import HanoiModel
import XCTest

/// Navigation, effects and errors.
final class ShellTests: XCTestCase, @unchecked Sendable {
  @MainActor func testAClosedPageStaysUntilItHasSlidAway() async throws {
    let player = try Player()
    try player.press("Settings")
    let route = try XCTUnwrap(player.model.path(of: .play).last)
    player.model.keep(1, of: .play)
    XCTAssertEqual(player.page?.title, "Settings")
    player.model.keep(0, of: .play)
    XCTAssertEqual(player.model.path(of: .play), [])
    XCTAssertEqual(player.model.pages[route]?.title, "Settings")
    try await player.until { player.model.pages[route] == nil }
  }

  @MainActor func testACoreErrorIsLoggedAndTheGameGoesOn() async throws {
    let (player, cache) = (try Player(), PictureCache())
    let before = player.board.picture(using: cache)
    let gone = FigureModel(app: player.model, figure: "9999:board", size: Player.size)
    XCTAssertEqual(gone.picture(using: cache).moving, before.moving)
    XCTAssertFalse(gone.grabs(CGPoint(x: 60, y: 300)))
    XCTAssertEqual(player.device.logged.count { $0.text.contains("FigureGone") }, 2)
    player.keys("acabcbacbabcac")
    XCTAssertNotNil(player.victory)
  }

  @MainActor func testAFailedWriteIsShownAndReachesTheLog() async throws {
    let home = Home()
    let support = home.url.appendingPathComponent("support")
    try FileManager.default.createDirectory(at: support, withIntermediateDirectories: true)
    try Data().write(to: support.appendingPathComponent("data"))
    let player = try Player(home: home)
    player.keys("ac")
    XCTAssertEqual(player.moves, "1")
    XCTAssertNotNil(player.model.view.alert)
    XCTAssertTrue(player.device.logged.contains { $0.error && $0.text.hasPrefix("hanoi_core") })
  }

  @MainActor func testAnEditedPictureIsSavedWithItsEdits() async throws {
    let player = try Player()
    try player.press("icture")
    try player.press("Open in an editor")
    try await player.until { !player.device.handedOver.isEmpty }
    XCTAssertEqual(player.device.handedOver.map(\.how), [.save])
    XCTAssertEqual(player.device.handedOver.map(\.bytes), [Data("edited".utf8)])
  }

  @MainActor func testAboutNamesNothingOfAndroids() async throws {
    let player = try Player()
    player.open(.more)
    try player.press("About")
    var said = ""
    for row in player.pressables {
      player.model.send(row.action)
      said += String(describing: player.blocks).lowercased()
      player.model.keep(1, of: .more)
    }
    XCTAssertTrue(said.contains("fluent-bundle"))
    for name in ["android", "kotlin", "java"] { XCTAssertFalse(said.contains(name), name) }
  }

  @MainActor func testThePictureIsHandedOverOrItsFailureShown() async throws {
    let player = try Player()
    try player.press("icture")
    try player.press("Share")
    try await player.until { !player.device.handedOver.isEmpty }
    XCTAssertEqual(player.device.handedOver.map(\.bytes), [player.device.png])
    XCTAssertEqual(player.device.handedOver.first?.how, .share)
    XCTAssertEqual(player.device.offeredToCopy, [true])

    player.device.png = nil
    try player.press("icture")
    try player.press("Save")
    try await player.until { player.model.view.alert != nil }
    XCTAssertEqual(player.device.handedOver.count, 1)
  }
}
