// Every word that inference knows. Each sense has English, and then the usual words in German,
// French, Spanish, Italian, Portuguese, Dutch, Swedish, Finnish, Polish, Japanese, Korean and
// Chinese. Case and accents do not matter, and a word has the first sense that lists it.
#pragma once

#include <array>
#include <tenpin/inference/words.hpp>
#include <utility>

namespace tenpin {

// clang-format off
inline constexpr auto dictionary = std::to_array<std::pair<Sense, std::string_view>>({
  {Sense::filler, "of for at on per final recorded full display entering book down bowled played is after "
                  "st nd rd th de du del della do da der 第"},
  {Sense::number, "no num nr number index id uuid nummer numero nro 番号 번호 编号"},
  {Sense::name, "name names nickname username nom nombre nome naam namn navn nimi nazwa 名前 氏名 이름 성명 姓名 名字 名"},
  {Sense::player, "player bowler athlete competitor participant entrant student member who user person "
                  "spieler spielerin joueur joueuse jugador jugadora giocatore giocatrice jogador atleta "
                  "speler spelare spiller pelaaja keilaaja gracz zawodnik 選手 プレイヤー ボウラー 선수 볼러 选手 球员 球員 玩家"},
  {Sense::players, "players bowlers members roster athletes competitors participants entrants lineup rollers"},
  {Sense::player_id, "usbc licence license"},
  {Sense::first_name, "firstname givenname forename fname vorname prenom voornaam fornamn fornavn etunimi imie"},
  {Sense::last_name, "lastname surname familyname lname last nachname apellido apellidos cognome sobrenome "
                     "achternaam efternamn efternavn etternavn sukunimi nazwisko 姓"},
  {Sense::team, "team teams club mannschaft verein equipe equipo squadra ploeg lag klubb joukkue "
                  "seura druzyna klub "
                "チーム 팀 队 隊 队伍 球队"},
  {Sense::date, "date day datetime timestamp playedat playedon datum tag fecha dag paiva pvm paivamaara "
                "dzien 日付 날짜 일자 日期"},
  {Sense::week, "week wk round session night woche spieltag runde semaine journee semana jornada ronda "
                "settimana giornata rodada ronde speeldag vecka omgang viikko kierros tydzien kolejka kolo runda "
                "週 節 주 주차 周 轮次"},
  {Sense::event, "event league season tournament liga saison turnier ligue tournoi temporada torneo "
                 "stagione torneio seizoen toernooi sasong kausi sezon turniej 大会 대회 联赛"},
  {Sense::label, "lane lanes alley house venue center centre location squad division match time year row "
                 "rank place position pos file line version type title status pattern condition conditions data bahn platz piste pista "
                 "corsia baan bana rata tor レーン 레인 球道"},
  {Sense::title, "bowling results report export sheet items records sessions weeks matches "
                 "entries history log summary rounds events leagues seasons stats practice standings "
                 "recap master tabelle blatt feuille feuil hoja foglio planilha blad taul arkusz シート 시트 工作表"},
  {Sense::note, "note before notes comment comments remark remarks memo description bemerkung notiz remarque "
                "commentaire nota notas observaciones opmerking kommentar huom uwagi 備考 メモ 비고 메모 备注"},
  {Sense::other, "opp opponent rival high highest best low lowest min cnt strike strikes spare spares "
                 "splits open opens foul fouls gutter gutters speed prev "
                 "previous won lost wins losses diff difference mean median dues paid fee shoes oil weight "
                 "board boards target errors age gegner sponsor coach captain sub"},
  {Sense::leave, "leave leaves left standing remaining restpins stehend restantes debout rimasti staand kvar "
                 "pystyssa pozostale 残ピン 残りピン 잔핀 残瓶"},
  {Sense::split_mark, "split スプリット 스플릿"},
  {Sense::present, "present presentyn attended attendance anwesend presente aanwezig narvarande obecny 出席 출석"},
  {Sense::absent, "absent absentyn absentee abs blind vacant vacancy dnb dnp dns abwesend fehlt absente ausente "
                  "assente afwezig franvarande poissa nieobecny 欠席 결석 缺席"},
  {Sense::game, "game gm g spiel durchgang partie ligne partida juego linea partita jogo linha spel peli gra ゲーム 게임 局"},
  {Sense::games, "games cards scorecards spiele parties partidas"},
  {Sense::frame, "frame f fr frm turn carreau entrada cuadro ruta ruutu ramka フレーム フレ 프레임 格"},
  {Sense::ball, "ball b r t s roll throw shot try bowl attempt delivery wurf boule lancer bola tiro "
                "lanzamiento lancio lancamento worp bal kast slag heitto rzut 投 投球 投目 투구 구 球"},
  {Sense::first, "first rollone ballone throwone erster premier primer primera primo eerste"},
  {Sense::second, "second rolltwo balltwo throwtwo zweiter deuxieme segundo segunda secondo tweede"},
  {Sense::third, "third rollthree ballthree throwthree dritter troisieme tercer tercera terzo derde"},
  {Sense::fill, "fill bonus extra"},
  {Sense::card, "card scorecard marks frames rolls throws balls shots turns wurfe"},
  {Sense::pins, "pins pin pinfall knocked fallen count mark holz kegel quilles pinos bolos birilli kegels kaglor keilat "
                "kregle ピン ピン数 핀 瓶 瓶数"},
  {Sense::points, "points pts result scores punkte ergebnis resultat puntos resultado punti risultato "
                  "pontos punten poang pisteet tulos punkty wynik 得点 득점 得分"},
  {Sense::total, "total totals tot score sum subtotal gesamt gesamtergebnis summe puntuacion puntaje totale punteggio "
                 "pontuacao totaal summa totalt yhteensa yht suma razem 合計 スコア 計 합계 총점 점수 "
                 "总分 總分 合计 总计 分数"},
  {Sense::scratch, "scratch scr netto スクラッチ"},
  {Sense::series, "series serie sarja seria シリーズ 시리즈"},
  {Sense::running, "running cumulative cum laufend cumul acumulado 累計 누계 累计"},
  {Sense::handicap, "handicap hdcp hcp hdc hcap hc hdp hndcp hndcap handi vorgabe tasoitus ハンデ ハンディ "
                    "핸디 핸디캡 让分"},
  {Sense::average, "average averages avg ave schnitt durchschnitt moyenne promedio media gemiddelde snitt "
                   "keskiarvo srednia アベレージ アベ 平均 에버리지 평균"},
  {Sense::with, "with w incl including plus mit avec con com met med"},
  {Sense::grand, "grand overall"},
});
// clang-format on

}  // namespace tenpin
