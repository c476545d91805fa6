/** The school and its classes in schema.org's words. */
import { addressIn } from '@contract/branding.ts';
import type { Locale } from '@contract/choices.ts';
import type { ClassView } from '@contract/classes.ts';
import { priceWords } from '@contract/money.ts';
import type { PublicSettings } from '@contract/settings.ts';
import { minuteOf } from '@contract/week.ts';

export function schoolData(
  { brandName, publicUrl, logoUrl, address, phone, supportEmail }: PublicSettings,
  locale: Locale,
): object {
  return {
    '@type': 'EducationalOrganization',
    name: brandName,
    url: publicUrl,
    logo: logoUrl ? publicUrl + logoUrl : undefined,
    address: addressIn(address, locale),
    telephone: phone ?? undefined,
    email: supportEmail ?? undefined,
  };
}

export function listData(classes: ClassView[], { publicUrl }: PublicSettings): object {
  return {
    '@type': 'ItemList',
    itemListElement: classes.map(({ id }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      url: `${publicUrl}/classes/${id}`,
    })),
  };
}

export function courseData(
  weekly: ClassView,
  words: { name: string; description: string },
  school: PublicSettings,
  locale: Locale,
): object {
  const { roomName, roomAddress, tutorName, price, spotsLeft, hasLessonsLeft, status } = weekly;
  const courseSchedule = weekly.meetings.map(({ day, time }) => ({
    '@type': 'Schedule',
    repeatFrequency: 'P1W',
    byDay: `https://schema.org/${day}`,
    startTime: new Date(minuteOf(time) * 60_000).toISOString().slice(11, 16),
    duration: `PT${weekly.lessonMinutes}M`,
    startDate: weekly.firstDate ?? undefined,
    endDate: weekly.lastDate ?? undefined,
    scheduleTimezone: school.timeZone,
  }));
  const isOpen = status === 'active' && spotsLeft > 0 && hasLessonsLeft;
  return {
    '@type': 'Course',
    ...words,
    url: `${school.publicUrl}/classes/${weekly.id}`,
    provider: schoolData(school, locale),
    hasCourseInstance: {
      '@type': 'CourseInstance',
      courseMode: roomName ? 'Onsite' : 'Online',
      location: roomName ? { '@type': 'Place', name: roomName, address: roomAddress || undefined } : undefined,
      instructor: tutorName ? { '@type': 'Person', name: tutorName } : undefined,
      courseSchedule,
    },
    ...(price && {
      offers: {
        '@type': 'Offer',
        price: price.amount / 100,
        priceCurrency: school.currency,
        description: priceWords(price, school.currency, locale),
        availability: `https://schema.org/${isOpen ? 'InStock' : 'SoldOut'}`,
      },
    }),
  };
}
