import { Box } from '@mui/material';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { RaRecord } from 'react-admin';
import { ListResults } from './ListResults.tsx';
import { Lines, Panel } from './page.tsx';
import { List } from './records.tsx';
import { Quiet } from './states.tsx';
import { t } from './texts.ts';

const HEADING = {
  px: { xs: 2, sm: 2.5 },
  py: 0.5,
  bgcolor: 'background.default',
  typography: 'body2',
  fontWeight: 600,
};

/** Today refreshes its lists itself, at moments when nobody is in the middle of something. */
const QUERY_OPTIONS = { refetchOnWindowFocus: false, refetchOnReconnect: false };

interface ListPanelProps<Item> {
  resource: string;
  filter?: Record<string, string>;
  perPage?: number;
  title: string;
  subtitle?: string;
  actions?: ReactNode;
  /** What to say when there is nothing. Without it, an empty panel is left off the page. */
  empty?: string;
  /** Neighbours that share a heading stand under it. */
  headingOf?: (item: Item) => string;
  /** One `Line`. */
  children: (item: Item) => ReactNode;
}

/** A panel that holds a list from the server, a line for each item. */
export function ListPanel<Item extends RaRecord>(props: ListPanelProps<Item>): ReactElement {
  const { resource, filter, perPage = 6, empty, headingOf, children, ...panel } = props;
  function lineOf(item: Item, index: number, items: Item[]): ReactElement {
    const [heading, above] = [item, items[index - 1]].map((each) => each && headingOf?.(each));
    return (
      <Fragment key={item.id}>
        {heading !== above && (
          <Box component="li" sx={HEADING}>
            {heading}
          </Box>
        )}
        {children(item)}
      </Fragment>
    );
  }
  return (
    <List<Item>
      {...{ resource, filter, perPage }}
      disableSyncWithLocation
      queryOptions={QUERY_OPTIONS}
      render={({ total, error }) =>
        Boolean(empty ?? error ?? total) && (
          <Panel {...panel} flush>
            <ListResults<Item> failure={t.loadFailed} empty={<Quiet>{empty}</Quiet>}>
              {(items) => <Lines>{items.map(lineOf)}</Lines>}
            </ListResults>
          </Panel>
        )
      }
    />
  );
}
