//! The requests that wait for the engine.

use serde_json::Value;
use tokio::io::AsyncWrite;

use super::{Closed, Stream};
use crate::{
    api::{
        learning::{self, LearningRequest},
        review,
    },
    bus::Mailbox,
    client::Training,
    protocol::{AnalysisRequest, AnalysisResult, Command, Event, Opponent, Pause, Refusal},
};

/// The inner error is for the client.
type Outcome<T> = Result<Result<T, Refusal>, Closed>;

impl<W: AsyncWrite + Unpin> Stream<'_, W> {
    pub(super) async fn learn(
        &mut self,
        request: LearningRequest,
        held: &Mailbox,
    ) -> Outcome<Value> {
        let request = match request {
            LearningRequest::Analyze(request) => Ok(request),
            LearningRequest::Hint => self.hint_request(),
            on_a_puzzle => return self.work_on_puzzle(on_a_puzzle, held).await,
        };
        let result = match request {
            Ok(request) => self.analyze(request, held).await?,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.budget.wait_turn().await;
        Ok(match result {
            AnalysisResult::Position { position, analysis, .. } => {
                Ok(learning::analysis(&position, &analysis))
            }
            AnalysisResult::Review(review) => Ok(review::to_json(&review)),
            AnalysisResult::Refused(refusal) => Err(refusal),
            AnalysisResult::Progress { .. }
            | AnalysisResult::Move(_)
            | AnalysisResult::Proofs(_) => Err(Refusal::NoEngine),
        })
    }

    fn hint_request(&self) -> Result<AnalysisRequest, Refusal> {
        let room = self.events.room_view().ok_or(Refusal::NotInRoom)?;
        let (seat, game) = (
            room.seat_of(self.events.me().id).ok_or(Refusal::NotSeated)?,
            room.game.as_ref().ok_or(Refusal::NoGame)?,
        );
        match room.settings.opponent {
            Opponent::Computer(_) if game.turn() != Some(seat) => Err(Refusal::NotYourTurn),
            Opponent::Computer(_) => Ok(AnalysisRequest::Hint(game.game.position().clone())),
            _ => Err(Refusal::NoEngineInGame),
        }
    }

    async fn work_on_puzzle(&mut self, request: LearningRequest, held: &Mailbox) -> Outcome<Value> {
        // With no engine to judge them, wrong moves would cost nothing.
        if self
            .events
            .room_view()
            .is_some_and(|room| room.is_live() && self.events.me().table == Some(room.id))
        {
            return Ok(Err(Refusal::AlreadyPlaying));
        }
        let now = self.handle.clock().now();
        let done = match (request, &mut self.puzzle) {
            (LearningRequest::Puzzle(material), puzzle) => {
                Training::start(material, &self.events.me().learning, now)
                    .map(|it| *puzzle = Some(Box::new(it)))
            }
            (LearningRequest::PuzzleMove(point), Some(puzzle)) => puzzle.attempt.play(point),
            (_, puzzle) => puzzle.as_mut().map(|it| it.hint()).ok_or(Refusal::NoPuzzle),
        };
        let Some(mut puzzle) = self.puzzle.take_if(|_| done.is_ok()) else {
            return Ok(done.map(|()| Value::Null));
        };
        let mut refusal = None;
        if let Some(request) = puzzle.attempt.request() {
            let result = self.analyze(request, held).await?;
            if let AnalysisResult::Refused(why) = &result {
                refusal = Some(why.clone());
            }
            puzzle.attempt.on_analysis(result);
        }
        if let Some(achievement) = puzzle.update(now) {
            let sent = self.handle.send(Command::Record(achievement));
            refusal = refusal.or(self.reply(sent, held).await?.err());
        }
        let learner = self.handle.me().map_or(&self.events.me().learning, |me| &me.learning);
        let body = learning::puzzle(&puzzle, learner);
        self.puzzle = Some(puzzle);
        Ok(refusal.map_or(Ok(body), Err))
    }

    /// The last result. A refusal is one.
    async fn analyze(
        &mut self,
        request: AnalysisRequest,
        held: &Mailbox,
    ) -> Result<AnalysisResult, Closed> {
        let sent = match self.handle.send(Command::Analyze(Some(Box::new(request)))) {
            Ok(id) => id,
            Err(refusal) => return Ok(AnalysisResult::Refused(refusal)),
        };
        loop {
            match self.handle.next().await.ok_or(Closed)? {
                Event::Reply(id, Err(refusal)) if id == sent => {
                    return Ok(AnalysisResult::Refused(refusal));
                }
                Event::Analysis(id, result) if id == sent && result.is_last() => {
                    return Ok(*result);
                }
                Event::Reply(..) | Event::Analysis(..) => {}
                // A lobby that has restarted knows nothing of it.
                paused @ Event::Paused(Some(Pause::Link)) => {
                    held.post(paused);
                    return Ok(AnalysisResult::Refused(Refusal::Interrupted));
                }
                other => held.post(other),
            }
        }
    }
}
