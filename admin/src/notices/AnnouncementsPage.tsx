import type { AnnouncementView } from '@contract/announcements.ts';
import { Button, Card, Link as Anchor } from '@mui/material';
import { Megaphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ListResults } from '../ui/ListResults.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Lines, LINES_CARD, PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ReachBadge } from './announcement-parts.tsx';
import { t } from './texts.ts';

export default function AnnouncementsPage(): ReactElement {
  const { dateTime } = useSchoolTime();
  const announce = (
    <Button variant="contained" startIcon={<Megaphone size={16} />} component={Link} to="/announcements/create">
      {t.announce}
    </Button>
  );
  return (
    <>
      <PageHeader title={t.announcements} subtitle={t.announcementsLead} actions={announce} />
      <List<AnnouncementView> resource="announcements">
        <Card sx={LINES_CARD}>
          <ListResults<AnnouncementView>
            failure={t.loadFailed}
            empty={<EmptyState icon={Megaphone} title={t.noAnnouncements} />}
          >
            {(announcements) => (
              <Lines>
                {announcements.map((each) => (
                  <Line key={each.id} actions={<ReachBadge announcement={each} />}>
                    <Anchor
                      component={Link}
                      to={`/announcements/${each.id}/show`}
                      sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}
                    >
                      {each.subject}
                    </Anchor>
                    <Detail parts={[dateTime(each.createdAt), each.authorName]} />
                  </Line>
                ))}
              </Lines>
            )}
          </ListResults>
        </Card>
      </List>
    </>
  );
}
