import { addDays, mondayOf } from '@contract/dates.ts';
import {
  Button,
  IconButton,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useSchoolTime } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { RoomPicker, TutorPicker } from '../ui/pickers.tsx';
import { isDate } from './dates.ts';
import { t, VIEW_TEXTS } from './texts.ts';

const DAYS_IN = { day: 1, week: 7 };

const FILTER = { flex: '1 1 140px', maxWidth: { sm: 180 } };

interface Span {
  date: string;
  view: keyof typeof DAYS_IN;
  from: string;
  to: string;
  tutorId: string;
  roomId: string;
}

/** What the address asks for, like `/lessons?date=2027-03-01&view=day`. */
export function useAgendaSpan(): Span {
  const [search] = useSearchParams();
  const [asked, today] = [search.get('date'), useSchoolTime().isoDate()];
  const date = isDate(asked) ? asked : today;
  // On a phone, today's lessons should need no scrolling.
  const usualView = useMediaQuery('(max-width: 599px)', { noSsr: true }) ? 'day' : 'week';
  const view = (search.get('view') ?? usualView) === 'day' ? 'day' : 'week';
  const from = view === 'day' ? date : mondayOf(date);
  return {
    date,
    view,
    from,
    to: addDays(from, DAYS_IN[view] - 1),
    tutorId: search.get('tutorId') ?? '',
    roomId: search.get('roomId') ?? '',
  };
}

export function AgendaControls(): ReactElement {
  const time = useSchoolTime();
  const { date, view, from, to, tutorId, roomId } = useAgendaSpan();
  const [search, setSearch] = useSearchParams();
  // What the date field holds, which is no date while it is being typed.
  const [draft, setDraft] = useState<string>();
  const show = (changes: Partial<Span>): void =>
    setSearch({ ...Object.fromEntries(search), ...changes }, { replace: true });
  return (
    <Row sx={{ mb: 2, gap: 1.5, displayPrint: 'none' }}>
      <Row sx={{ gap: 0.5, flex: '1 1 340px', flexWrap: 'nowrap' }}>
        <IconButton
          aria-label={VIEW_TEXTS[view].previous}
          onClick={() => show({ date: addDays(date, -DAYS_IN[view]) })}
        >
          <ChevronLeft size={20} />
        </IconButton>
        <IconButton aria-label={VIEW_TEXTS[view].next} onClick={() => show({ date: addDays(date, DAYS_IN[view]) })}>
          <ChevronRight size={20} />
        </IconButton>
        <Typography aria-live="polite" sx={{ fontWeight: 600 }}>
          {view === 'week' && `${time.date(from)} – `}
          {time.date(to)}
        </Typography>
        <Button onClick={() => show({ date: time.isoDate() })}>{t.today}</Button>
      </Row>
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        aria-label={t.show}
        value={view}
        onChange={(_event, chosen) => chosen && show({ view: chosen })}
        sx={{ bgcolor: 'background.paper', '& button': { px: 2 } }}
      >
        <ToggleButton value="day">{VIEW_TEXTS.day.name}</ToggleButton>
        <ToggleButton value="week">{VIEW_TEXTS.week.name}</ToggleButton>
      </ToggleButtonGroup>
      <TextField
        type="date"
        label={t.goTo}
        value={draft ?? date}
        onChange={({ target: { value } }) => {
          setDraft(value);
          if (isDate(value)) show({ date: value });
        }}
        onBlur={() => setDraft(undefined)}
        sx={{ flex: '1 1 150px', maxWidth: { sm: 170 } }}
      />
      <TutorPicker empty={t.allTutors} value={tutorId} onChange={(chosen) => show({ tutorId: chosen })} sx={FILTER} />
      <RoomPicker empty={t.allRooms} value={roomId} onChange={(chosen) => show({ roomId: chosen })} sx={FILTER} />
    </Row>
  );
}
