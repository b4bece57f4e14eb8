//! The board as the protocol tells it: own stones and the opponent's, with rows from the top.

use gomoku_rules::{ByColor, Color, Move, Point, Position, Size, Variant};

#[derive(Clone)]
pub struct Stones {
    pub size: Size,
    /// In the order given, each with whether it is the engine's.
    placed: Vec<(Point, bool)>,
    /// Whether the last stone came from a ranking, and nothing has changed since.
    ends_with_suggestion: bool,
}

impl Stones {
    pub fn new(size: Size) -> Stones {
        Stones { size, placed: Vec::new(), ends_with_suggestion: false }
    }

    /// Reads `x,y`, and returns what follows it.
    pub fn read<'a>(&self, text: &'a str) -> Result<(Point, Option<&'a str>), String> {
        let mut fields = text.splitn(3, ',').map(str::trim);
        let mut number = || fields.next().and_then(|field| field.parse::<u8>().ok()).map(i32::from);
        let point = number()
            .zip(number())
            .and_then(|(x, y)| Point::new(x, i32::from(self.size.height()) - 1 - y));
        let point = point.filter(|&point| self.size.contains(point));
        Ok((point.ok_or_else(|| format!("{text:?} is not a point on this board"))?, fields.next()))
    }

    pub fn coordinates(&self, point: Point) -> (u8, u8) {
        (point.column(), self.size.height() - 1 - point.row())
    }

    pub fn write(&self, point: Point) -> String {
        let (x, y) = self.coordinates(point);
        format!("{x},{y}")
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    pub fn put(&mut self, point: Point, own: bool) -> Result<(), String> {
        if self.points().any(|taken| taken == point) {
            return Err(format!("{} is taken", self.write(point)));
        }
        self.placed.push((point, own));
        self.ends_with_suggestion = false;
        Ok(())
    }

    pub fn remove(&mut self, point: Point) -> Result<(), String> {
        let at = self.points().position(|taken| taken == point);
        self.placed.remove(at.ok_or_else(|| format!("{} has no stone", self.write(point)))?);
        self.ends_with_suggestion = false;
        Ok(())
    }

    pub fn mark_last_as_suggestion(&mut self) {
        self.ends_with_suggestion = true;
    }

    pub fn take_back_suggestion(&mut self) {
        if std::mem::take(&mut self.ends_with_suggestion) {
            self.placed.pop();
        }
    }

    fn of(&self, own: bool) -> Vec<Point> {
        self.placed.iter().filter(|it| it.1 == own).map(|it| it.0).collect()
    }

    /// With Black to move, whoever has that colour. The first stone is Black's.
    pub fn position_for_black(&self, variant: Variant) -> Result<Position, String> {
        let own_is_black = self.placed.first().is_some_and(|it| it.1);
        let (black, white) = (self.of(own_is_black), self.of(!own_is_black));
        let stones = ByColor { black: &black[..], white: &white[..] };
        Position::with_stones(variant, stones, Color::Black).map_err(|error| error.to_string())
    }

    /// With the engine to move.
    pub fn position(&self, variant: Variant) -> Result<Position, String> {
        let (own, other) = (self.of(true), self.of(false));
        let stones = match other.len().checked_sub(own.len()) {
            Some(0) => ByColor { black: &own[..], white: &other[..] },
            Some(1) => ByColor { black: &other[..], white: &own[..] },
            _ => return self.position_with_passes(variant),
        };
        Position::from_stones(variant, stones).map_err(|error| error.to_string())
    }

    /// Uneven counts mean that somebody passed. The first stone is then Black's.
    fn position_with_passes(&self, variant: Variant) -> Result<Position, String> {
        let mut moves = Vec::new();
        let mut own_turn = self.placed.first().is_some_and(|it| it.1);
        for &(point, own) in &self.placed {
            moves.extend((own != own_turn).then_some(Move::Pass));
            moves.push(Move::Stone(point));
            own_turn = !own;
        }
        moves.extend((!own_turn).then_some(Move::Pass));
        let mut position = Position::new(variant);
        moves
            .into_iter()
            .try_for_each(|played| position.play(played))
            .map_err(|it| it.to_string())?;
        Ok(position)
    }
}
